/** What makes the game an arcade cabinet: the daily, challenges, records, full screen and a gamepad. */
import { FliperamaError, type Lang } from '@fliperama/common';
import {
  checkDay,
  dailyTry,
  dayOf,
  streakOf,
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
import type { PacmanElement } from '../element.ts';
import { mayLeave, type Host } from '../host.ts';
import type { LiveSession } from '../live-game.ts';
import { arcadeStyles } from './arcade.styles.ts';
import { renderBanner, renderCard, type CardParts } from './cards.ts';
import { FullScreen } from './full-screen.ts';
import { Gamepads } from './gamepad.ts';
import { renderRecords } from './records-panel.ts';

export { builtInTour } from '@fliperama/pacman-dfa';
export { championGhosts } from '@fliperama/pacman-dfa/challenge';

/** The styles of this part. */
export const styles = [recordStyles, arcadeStyles];

/** The settings that choose what kind of game is played. */
type Kind = Partial<Pick<PacmanElement, 'daily' | 'challenge' | 'tour' | 'ghosts' | 'replay'>>;

/** Follows the element's session, keeps its scores, and adds to what it draws. */
export class Arcade {
  readonly host: Host;
  readonly gamepads: Gamepads;
  /** The day whose daily is chosen, or the challenge that is. */
  day?: string;
  challenge?: Challenge;
  /** The stored games, as last read. */
  stored: readonly GameRecord[] = [];
  /** The code of the finished game, once the player has asked to send it. */
  code?: string;
  /** The mode whose records the player has picked, if not that of the game. */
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

  constructor(host: Host) {
    this.host = host;
    this.gamepads = new Gamepads(host);
    this.records = browserRecords(GAME);
    this.keeper = new Scorekeeper(this.records);
  }

  /** Whether the game fills the screen. */
  get full(): boolean {
    return !!this.screen?.on;
  }

  /** Today's try at the daily, if that is the chosen one and it has been begun. */
  get todaysTry(): GameRecord | undefined {
    return this.isToday ? dailyTry(this.stored, dayOf(new Date())) : undefined;
  }

  /** Whether today's daily is chosen. */
  get isToday(): boolean {
    return this.day === dayOf(new Date());
  }

  /** The days in a row with a daily. */
  get streak(): number {
    return streakOf(this.stored, dayOf(new Date()));
  }

  /** Keeps up with the `storage-key`, and with other tabs until `connection` aborts. */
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
    if (storageKey) watchRecords(storageKey, signal, () => this.refresh());
    if (!moved) return this.refresh();

    this.records = browserRecords(GAME, storageKey);
    this.keeper = new Scorekeeper(this.records);
    const { problems } = this.records.read();
    if (problems.length > 0) this.refusal = new FliperamaError(problems);
    const session = this.host.session();
    if (session) this.prepare(session);
  }

  /** The challenge or the daily that the element asks for. A bad one is reported, and leaves the usual game. */
  choose(): GameChoice | undefined {
    const { challenge, daily, replay } = this.host.element;
    this.save();
    this.day = this.challenge = undefined;
    try {
      if (replay) return undefined;
      if (challenge) this.challenge = parseChallenge(challenge);
      else if (typeof daily === 'string') this.day = daily ? checkDay(daily) : dayOf(new Date());
    } catch (error) {
      this.refusal = error;
    }
    const setup = this.day ? dailySetup(this.day) : this.challenge?.replay.setup;
    return setup && { setup, seed: setup.seed };
  }

  /** Hears that the session's mode has changed, or with `fresh` its game. */
  changed(session: LiveSession, fresh: boolean): void {
    if (fresh) this.prepare(session);
    if (!session.steered) return this.save();
    if (!this.begun) this.tryStoring(() => this.keeper.begin(dayOf(new Date())));
    this.begun = true;
  }

  /** Hears a frame's events. A pause in play is the time to store the game. */
  stepped(events: readonly GameEvent[], now: Snapshot): void {
    // The challenger's score moves on by the second, whatever happens in this game.
    if (this.challenge && now.frame % FRAME_RATE === 0) this.host.element.requestUpdate();
    if (events.some(({ type }) => type === 'death' || type === 'level-cleared')) this.save();
  }

  /** Offers the finished game to a friend. */
  share(): void {
    const { element, fail } = this.host;
    const arbiter = this.host.session()?.arbiter;
    try {
      this.code = arbiter && writeChallenge(arbiter.record());
    } catch (error) {
      fail(error);
    }
    element.requestUpdate();
    void element.updateComplete.then(() => this.focus('.share button'));
  }

  /** Enters or leaves full screen. */
  toggleFullScreen(): void {
    const { element, fail } = this.host;
    const frame = element.renderRoot.querySelector('.frame') as HTMLElement;
    this.screen ??= new FullScreen(frame, () => {
      element.requestUpdate();
      // Enter would otherwise press the button again, and not start the game.
      if (this.full) this.focus('.cabinet');
      else element.pause();
    });
    this.screen.toggle().catch(fail);
  }

  /** Goes to the title card of another kind of game. */
  switchTo(kind: Kind): void {
    const usual: Kind = { daily: undefined, challenge: undefined, replay: undefined };
    Object.assign(this.host.element, usual, kind);
    // Choosing the same again, as on the next day, starts afresh.
    this.host.element.requestUpdate('daily', 'any other');
  }

  /** Takes up a friend's link, message or file. One that is refused or declined leaves the game as it was. */
  async accept(text: string): Promise<void> {
    parseChallenge(text);
    if (!(await mayLeave(this.host, (lang) => arcadeWords[lang].leave))) return;
    this.switchTo({ challenge: text });
    this.focus('.cabinet');
  }

  /** Shows the game in a code. */
  async watch(code: string): Promise<void> {
    const { element } = this.host;
    const { replay } = parseChallenge(code);
    if (!(await mayLeave(this.host, (lang) => arcadeWords[lang].leave))) return;
    element.replay = replay;
    await element.play();
  }

  /** The line above the score. */
  banner(lang: Lang): unknown {
    return renderBanner(this, lang);
  }

  /** What the card over the maze holds, given what it would without the arcade. */
  card(lang: Lang, usual: CardParts): CardParts {
    return renderCard(this, lang, usual);
  }

  /** The records, beside the maze. */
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

  private focus(selector: string): void {
    this.host.element.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }
}
