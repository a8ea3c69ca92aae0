/** What makes the game an arcade cabinet: the daily, challenges, records, full screen and a gamepad. */
import { FliperamaError, type Lang } from '@fliperama/common';
import {
  checkDay,
  dailyTry,
  dayOf,
  findChallenge,
  type GameRecord,
  type Records,
} from '@fliperama/common/records';
import { browserRecords, recordStyles, watchRecords } from '@fliperama/element-kit/records';
import { FRAME_RATE, type GameEvent, type Snapshot } from '@fliperama/pacman-dfa';
import {
  dailySetup,
  parseChallenge,
  writeChallenge,
  type Challenge,
} from '@fliperama/pacman-dfa/challenge';
import type { GameChoice } from '@fliperama/pacman-dfa/internal';
import { GAME, Scorekeeper } from '@fliperama/pacman-dfa/internal/scores';
import { arcadeWords } from '../../words/index.ts';
import { mayLeave, type Host } from '../host.ts';
import type { LiveSession } from '../live-game.ts';
import { arcadeStyles } from './arcade.styles.ts';
import { renderBanner, renderCard } from './cards.ts';
import { FullScreen } from './full-screen.ts';
import { Gamepads } from './gamepad.ts';
import type { ArcadeHooks, CardParts } from './hooks.ts';
import { renderRecords } from './records-panel.ts';
import type { ArcadeState, Kind } from './state.ts';

export { builtInTour } from '@fliperama/pacman-dfa';
export { champions } from '@fliperama/pacman-dfa/champions';
export { championGhosts } from '@fliperama/pacman-dfa/challenge';

/** The styles of this part. */
export const styles = [recordStyles, arcadeStyles];

/** Follows the element's session, keeps its scores, and adds to what it draws. */
export class Arcade implements ArcadeHooks, ArcadeState {
  readonly host: Host;
  readonly gamepads: Gamepads;
  day?: string;
  challenge?: Challenge;
  stored: readonly GameRecord[] = [];
  code?: string;
  listed?: string;
  keeper: Scorekeeper;
  private records: Records;
  private storageKey?: string | null;
  private connection?: AbortSignal;
  private watching?: AbortController;
  private screen?: FullScreen;
  private begun = false;
  private lastChoice?: GameChoice;
  /** Each is shown once, after the update that would wipe it. */
  private refusal?: unknown;
  /** The challenge or the date that was last refused, which other settings must not bring up again. */
  private refused?: string;

  constructor(host: Host) {
    this.host = host;
    this.gamepads = new Gamepads(host);
    this.records = browserRecords(GAME);
    this.keeper = new Scorekeeper(this.records);
  }

  get full(): boolean {
    return !!this.screen?.on;
  }

  get dayTry(): GameRecord | undefined {
    return this.day ? dailyTry(this.stored, this.day) : undefined;
  }

  get isToday(): boolean {
    return this.day === dayOf(new Date());
  }

  connect(connection: AbortSignal): void {
    const storageKey = this.host.element.storageKey || undefined;
    const moved = storageKey !== this.storageKey;
    if (!moved && connection === this.connection) return;
    this.storageKey = storageKey;
    this.connection = connection;
    this.watching?.abort();
    const watching = (this.watching = new AbortController());
    const { signal } = watching;
    connection.addEventListener('abort', () => watching.abort(), { signal });
    addEventListener('pagehide', () => this.save(), { signal });
    document.addEventListener('visibilitychange', () => this.comeBack(), { signal });
    if (storageKey) watchRecords(storageKey, signal, () => this.hearOtherTab());
    if (!moved) return this.refresh();

    this.records = browserRecords(GAME, storageKey);
    this.keeper = new Scorekeeper(this.records);
    const { problems } = this.records.read();
    if (problems.length > 0) this.refusal = new FliperamaError(problems);
    const session = this.host.session();
    if (session) this.prepare(session);
  }

  choose(): GameChoice | undefined {
    const { challenge, daily, replay } = this.host.element;
    this.save();
    this.day = this.challenge = undefined;
    if (replay) return undefined;
    let refused: string | undefined;
    try {
      if (challenge) this.challenge = parseChallenge(challenge);
      else if (typeof daily === 'string') this.day = daily ? checkDay(daily) : dayOf(new Date());
    } catch (error) {
      refused = challenge || daily;
      if (refused !== this.refused) this.refusal = error;
    }
    this.refused = refused;
    const setup = this.day ? dailySetup(this.day) : this.challenge?.replay.setup;
    return setup && { setup, seed: setup.seed };
  }

  changed(session: LiveSession, fresh: boolean): void {
    if (fresh) this.prepare(session);
    if (!session.steered) return this.save();
    if (!this.begun && this.turnDay()) return;
    if (!this.begun) this.tryStoring(() => this.keeper.begin(dayOf(new Date())));
    this.begun = true;
  }

  stepped(events: readonly GameEvent[], now: Snapshot): void {
    // The challenger's score moves on by the second, whatever happens in this game.
    if (this.challenge && now.frame % FRAME_RATE === 0) this.host.element.requestUpdate();
    if (events.some(({ type }) => type === 'death' || type === 'level-cleared')) this.save();
  }

  share(): void {
    const { element, fail } = this.host;
    const arbiter = this.host.session()?.arbiter;
    try {
      this.code = arbiter && writeChallenge(arbiter.record());
    } catch (error) {
      fail(error);
    }
    element.requestUpdate();
    void element.updateComplete.then(() =>
      element.renderRoot.querySelector<HTMLElement>('.share button')?.focus(),
    );
  }

  toggleFullScreen(): void {
    const { element, fail } = this.host;
    const frame = element.renderRoot.querySelector('.frame') as HTMLElement;
    this.screen ??= new FullScreen(frame, () => {
      element.requestUpdate();
      // Enter would otherwise press the button again, and not start the game.
      if (this.full) this.host.controls().focus();
      else element.pause();
    });
    this.screen.toggle().catch(fail);
  }

  switchTo(kind: Kind): void {
    const usual: Kind = { daily: undefined, challenge: undefined, replay: undefined };
    Object.assign(this.host.element, usual, kind);
    // Choosing the same again, as on the next day, starts afresh.
    this.host.element.requestUpdate('daily', 'any other');
  }

  async giveUp(): Promise<void> {
    if (await mayLeave(this.host, (lang) => arcadeWords[lang].endTry)) this.host.controls().quit();
  }

  async accept(text: string): Promise<void> {
    parseChallenge(text);
    if (!(await mayLeave(this.host, (lang) => arcadeWords[lang].leave))) return;
    this.switchTo({ challenge: findChallenge(text) });
    this.host.controls().focus();
  }

  async watch(code: string): Promise<void> {
    const { element } = this.host;
    const { replay } = parseChallenge(code);
    if (!(await mayLeave(this.host, (lang) => arcadeWords[lang].leave))) return;
    element.replay = replay;
    await element.play();
  }

  banner(lang: Lang): unknown {
    return renderBanner(this, lang);
  }

  card(lang: Lang, usual: CardParts): CardParts {
    return renderCard(this, lang, usual);
  }

  panel(lang: Lang): unknown {
    return renderRecords(this, lang);
  }

  private prepare(session: LiveSession): void {
    const { choice } = session;
    this.begun = session.unfinished && session.live.scene.now.frame > 0;
    this.code = this.listed = undefined;
    this.keeper.prepare(choice.setup, this.day);
    // Only scores of one mode compare, so other settings start from their own best.
    const earlier = choice === (this.lastChoice ?? choice) ? session.best : 0;
    session.best = Math.max(this.keeper.best, earlier);
    this.lastChoice = choice;
    this.refresh();
    const { refusal } = this;
    this.refusal = undefined;
    if (refusal) queueMicrotask(() => this.host.fail(refusal));
  }

  /** Goes to the new daily if midnight has passed since today's was chosen, and tells whether it has. */
  private turnDay(): boolean {
    const stale = this.host.element.daily === '' && !!this.day && !this.isToday;
    if (stale) this.switchTo({ daily: '' });
    return stale;
  }

  private comeBack(): void {
    if (!document.hidden && !this.host.session()?.unfinished) this.turnDay();
  }

  private hearOtherTab(): void {
    const session = this.host.session();
    if (session?.mode === 'title') this.prepare(session);
    else this.refresh();
  }

  /** Stores the player's own game, never a demo or a replay. */
  private save(): void {
    const session = this.host.session();
    if (!session || !this.begun) return;
    const { arbiter, live } = session;
    this.tryStoring(() => this.keeper.save(arbiter.record(), live.scene.now.level));
  }

  private tryStoring(store: () => void): void {
    try {
      store();
    } catch (error) {
      queueMicrotask(() => this.host.fail(error));
    }
    this.refresh();
  }

  private refresh(): void {
    this.stored = this.records.read().records;
    this.host.element.requestUpdate();
  }
}
