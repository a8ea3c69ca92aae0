/** The dive in a page: its attributes, its controls and what it draws. */
import { MAX_SEED, checkWholeNumber, freshSeed } from '@fliperama/common';
import {
  DiveRecord,
  legalActions,
  type DiveOptions,
  type DiveState,
  type Rules,
} from '@fliperama/dive-core';
import {
  DEFAULT_AIR,
  MAX_AIR,
  checkNames,
  checkRules,
  momentsOf,
  parsePlayers,
} from '@fliperama/dive-core/internal';
import { GameElement, acceptDrops, contentChanged, keyOf, pickFile } from '@fliperama/element-kit';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { DiveHost } from './dive-host.ts';
import { layoutStyles } from './layout.styles.ts';
import { renderGameScreen } from './layout.ts';
import { controlsStyles } from './panels/controls.styles.ts';
import { renderWelcome, seatedNames, setupFor } from './panels/welcome.ts';
import { sceneStyles } from './scene/scene.styles.ts';
import { renderCalm } from './scene/scene.ts';
import type { Controls } from './screen.ts';
import { botNamesChanged, type PageBots } from './seats.ts';

/** An empty attribute counts as absent. */
const isGiven = <Value>(value?: Value | null): value is Value => (value ?? '') !== '';

/**
 * A push-your-luck dive for one to six people or bots, at one screen or online.
 *
 * @tag fliperama-dive
 * @attr players - Names such as `Ana,Bia,bot:careful`, or how many. Without it, the element opens on its welcome.
 * @attr rules - `classic`, the default, or `board`.
 * @attr air - The air in the tank, from 1 to 60. The default is 25.
 * @attr seed - Makes the dice and finds repeatable. Each further game takes the next seed.
 * @attr assist - The help that players get: `all`, the default, `hints`, `undo` or `none`.
 * @attr page-seats - The names, between commas, of the players whom the page's code moves with `play`.
 * @attr storage-key - Keeps the game in `localStorage` under this key, and resumes it after a reload. Records are kept under it too.
 * @attr daily - Plays today's solo dive, or a date's such as `2026-12-25`. Only today's is scored, and only under a `storage-key`.
 * @attr challenge - A friend's link or code: plays the same dice against their score.
 * @attr challenge-url - The page that opens challenges. Without it, a friend is sent the bare code.
 * @attr worker-src - The address of `dive.worker.js`, for pages that block embedded workers.
 * @attr server - The address of a Fliperama server. With it, the element plays online, where the host picks the players and rules.
 * @attr table - The online table to join. Without it, the element offers to open one.
 * @event fliperama-table - The player has opened or chosen an online table; `detail` has its id as `table`, or none on leaving one that is gone.
 * @event fliperama-start - A game has begun or been opened; `detail` has `state`, `events` and `resumed`.
 * @event fliperama-change - The game has moved; `detail` has `state`, `events`, and `action` or `undone`.
 * @event fliperama-turn - One of `page-seats` is to move; `detail` has `state`, its `name` and what is `legal`.
 * @event fliperama-end - The game is over; `detail` has `state` and the names of the `winners`.
 * @event fliperama-error - An attribute, an action or a save was refused.
 * @csspart scene - The picture of the sea.
 * @csspart welcome - The set-up form.
 * @csspart choices - The question and its buttons, or the end of a dive or a game.
 * @csspart hint - What a choice is worth.
 * @csspart tools - The buttons for hints, undo, replay and review.
 * @csspart review - The review of a solo game.
 * @csspart chart - The review's chart.
 * @csspart score - A diver's score over the three dives.
 * @csspart crew - The list of divers.
 * @csspart log - The narration.
 * @csspart rules - The rules.
 * @csspart contest - The banner of a daily or a challenge.
 * @csspart share - A result to send to a friend.
 * @csspart records - A list of best scores.
 * @csspart invite - An online table's link and QR code.
 * @csspart connection - What is said while an online table is out of reach.
 * @csspart button - Every button.
 * @csspart sound - The sound's switch.
 * @cssproperty --fliperama-dive-shallow - The colour of the water at the surface.
 * @cssproperty --fliperama-dive-deep - The colour of the water at the floor.
 * @cssproperty --fliperama-dive-height - The height of the game in the wide layout.
 */
export class DiveElement extends DiveHost {
  static override styles = [GameElement.styles, layoutStyles, controlsStyles, sceneStyles];

  /** As a property, it may also be a list of names. Changing it starts a new game. */
  @property({ hasChanged: contentChanged }) players?: string | readonly string[] | null;
  /** Changing it starts a new game. */
  @property() rules?: string | null;
  /** Changing it starts a new game. */
  @property() air?: number | string | null;
  /** Changing it starts a new game. */
  @property() seed?: number | string | null;
  /** Changing it keeps the game. */
  @property() assist?: 'all' | 'hints' | 'undo' | 'none' | '' | null;
  /** The page's own bots, by the name that follows `bot:`, as an object or a `Map`. */
  @property({ attribute: false, hasChanged: botNamesChanged }) bots?: PageBots | null;
  /** As a property, it may also be a list. Changing it keeps the game. */
  @property({ attribute: 'page-seats', hasChanged: contentChanged }) pageSeats?:
    string | readonly string[] | null;
  /** Setting it resumes the game stored under it, if there is one. */
  @property({ attribute: 'storage-key' }) storageKey?: string | null;
  /** Removing it returns to the player's own game. */
  @property() daily?: string | boolean | null;
  /** It comes before `daily`. Removing it returns to the player's own game. */
  @property() challenge?: string | null;
  /** It may be relative to the page. */
  @property({ attribute: 'challenge-url' }) challengeUrl?: string | null;
  /** Changing it restarts the worker, and keeps the game. */
  @property({ attribute: 'worker-src' }) workerSrc?: string | null;
  /** Removing it returns to the game at this screen. */
  @property() server?: string | null;
  /** It follows the table that the player opens. */
  @property() table?: string | null;

  @state() private setup = setupFor('classic', ['']);
  private tank = DEFAULT_AIR;
  private hadFocus = false;
  /** The properties that have changed, which wait while an online table is on show. */
  private readonly unapplied = new Set<PropertyKey>();

  /** The rule set and the tank of what is on show: the game, or the welcome's choice. */
  get rulesOnShow(): { rules: Rules; air: number } {
    const online = this.server && this.online?.element?.rulesOnShow;
    if (online) return online;
    const game = this.settingUp ? undefined : this.state;
    return { rules: game?.rules ?? this.setup.rules, air: game?.tank ?? this.tank };
  }

  /** Moves the focus to the main button, so that the number keys work. */
  override focus(options?: FocusOptions): void {
    (this.online?.element ?? this.renderRoot.querySelector<HTMLElement>('[data-first]'))?.focus(
      options,
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    acceptDrops(this, this.whileConnected, (file) => void this.openFile(file));
    this.addEventListener('keydown', (event) => this.onKey(event), { signal: this.whileConnected });
  }

  protected override willUpdate(properties: PropertyValues): void {
    this.hadFocus = !!this.shadowRoot?.activeElement;
    for (const name of properties.keys()) this.unapplied.add(name);
    if (this.server) return;
    const contest =
      this.challenge || (this.daily === '' || this.daily ? `@${this.daily}` : undefined);
    if (contest !== this.contest) {
      this.useContest(contest);
      this.unapplied.add('storageKey').add('assist');
    }
    if (contest) return;
    const changed = new Set(this.unapplied);
    this.unapplied.clear();
    if (changed.has('workerSrc')) {
      this.coach?.stop();
      this.problems = this.problems.filter(({ code }) => code !== 'worker-src-failed');
    }
    this.applyGame(changed);
    if (changed.has('assist')) this.useAssist(this.assist);
  }

  private applyGame(changed: Set<PropertyKey>): void {
    const reseated = changed.has('bots') || changed.has('pageSeats');
    // A game that was refused for want of a bot, stored or not, gets another try.
    if (reseated && !this.record) changed.add('storageKey');
    const restarts = ['players', 'rules', 'air', 'seed'].some((name) => changed.has(name));
    if (!restarts && !reseated && !changed.has('storageKey')) return;
    this.problems = [];
    if (restarts) this.record = undefined;
    let stored: DiveRecord | undefined;
    if (changed.has('storageKey')) {
      this.useStorage(this.storageKey);
      this.guard(() => (stored = this.storedGame?.take()));
    }
    this.guard(() => {
      const rules = checkRules(this.rules || 'classic');
      this.tank = checkWholeNumber('air', isGiven(this.air) ? this.air : DEFAULT_AIR, 1, MAX_AIR);
      this.setup = setupFor(rules, this.setup.seats, this.seats.botNames);
      if (this.names) this.seats.checkAmong(this.names);
      this.nextSeed();
      if (stored && (stored.canUndo || this.describes(stored.state))) this.begin(stored, true);
      else if (this.record?.actions.length) this.store();
      else if (!this.record && this.names)
        this.begin(this.newGame({ rules, players: this.names }), false);
    });
  }

  protected override updated(): void {
    this.offerTurn();
    // The button that had the focus may be gone.
    if (this.hadFocus && !this.shadowRoot?.activeElement) this.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    return this.server ? (this.online?.render(this.language) ?? html``) : super.render();
  }

  protected override renderGame(): TemplateResult {
    const { record, replayAt, diveEnd, coach, sound, records, contest, seats, help } = this;
    const lang = this.language;
    const screen = { record, replayAt, diveEnd, coach, sound, records, contest, seats, help, lang };
    const game =
      record &&
      !this.settingUp &&
      renderGameScreen({ ...screen, record }, this.controls, this.extras);
    return html`${this.renderStorageNotice()}${game || (contest ? '' : this.renderSetup())}
    ${records?.render(screen)}`;
  }

  private renderSetup(): TemplateResult {
    const { language: lang, setup } = this;
    const form = renderWelcome(setup, lang, {
      change: (changed) => (this.setup = changed),
      start: () => void this.start({ rules: setup.rules, players: seatedNames(setup.seats) }),
      open: this.help.undo || !this.isRunning ? this.controls.open : undefined,
      back:
        this.record &&
        this.extras?.renderBackToGame(lang, () => {
          this.settingUp = false;
          this.reveal('.scene');
        }),
    });
    return html`<div class="game">
        ${renderCalm(setup.rules, lang)}
        <div class="side">${form}</div>
      </div>
      ${this.extras?.renderRules(setup.rules, this.tank, lang, true)}`;
  }

  protected readonly controls: Controls = {
    play: (action) => this.play(action),
    undo: () => this.undo(),
    nextDive: () => this.nextDive(),
    replay: (at) => {
      const step = this.record && momentsOf(this.record)[at ?? -1];
      this.replayAt = at;
      if (step) this.announce(this.tell(step));
    },
    again: () => {
      const { rules, tank, divers } = this.state as DiveState;
      void this.start({ rules, air: tank, players: divers.map(({ name }) => name) });
    },
    setUp: () => {
      const { rules, divers } = this.state as DiveState;
      this.setup = setupFor(
        rules,
        divers.map(({ name }) => name),
        this.seats.botNames,
      );
      this.settingUp = true;
      this.reveal('.welcome');
    },
    begin: (record) => this.replaceGame(record, record.canUndo),
    fail: (error) => this.fail(error),
    open: () => pickFile('.json', (file) => void this.openFile(file)),
  };

  private onKey(event: KeyboardEvent): void {
    const { state } = this;
    if (!state || this.server || this.settingUp || this.replayAt !== undefined) return;
    const key = event.repeat ? '' : keyOf(event);
    const asked = this.seats.awaited(state) === 'person' && !this.diveEnd;
    const action = asked && legalActions(state)[Number(key) - 1];
    if (action) this.play(action);
    else if (key === 'u' && this.help.undo) this.undo();
    else if (key === 'h' && this.help.hints) this.coach?.toggle('wantsHints');
    else if (key === 'n')
      this.renderRoot.querySelector<HTMLElement>('[aria-keyshortcuts=N]')?.click();
    else return;
    event.preventDefault();
  }

  /** The seats that `players` asks for. */
  private get names(): readonly string[] | undefined {
    const { players } = this;
    if (!isGiven(players)) return undefined;
    return typeof players === 'string' ? parsePlayers(players) : checkNames(players);
  }

  /** Whether a game is what the attributes ask for. A stored one that nobody has played gives way. */
  private describes({ divers, rules, tank }: DiveState): boolean {
    return (
      (!this.names || this.names.join() === divers.map(({ name }) => name).join()) &&
      (!isGiven(this.rules) || this.rules === rules) &&
      (!isGiven(this.air) || this.tank === tank)
    );
  }

  private nextSeed(): number {
    if (!isGiven(this.seed)) return freshSeed();
    const first = checkWholeNumber('seed', this.seed, 0, MAX_SEED);
    return this.state ? (this.state.luck.seed + 1) % (MAX_SEED + 1) : first;
  }

  /** Starts the game that the player asked for, and asks first if that would end one in progress. */
  private async start(options: DiveOptions): Promise<void> {
    try {
      const record = this.newGame(options);
      this.problems = [];
      if (
        this.isRunning &&
        !(await this.ask((lang) => ({ text: this.extras?.words[lang].replaceWithNew ?? '' })))
      )
        return;
      this.replaceGame(record, false);
    } catch (error) {
      this.fail(error);
    }
  }

  private newGame(options: DiveOptions): DiveRecord {
    const record = new DiveRecord({ air: this.tank, seed: this.nextSeed(), ...options });
    this.seats.check(
      record.state.divers.map(({ name }) => name),
      options.rules,
    );
    return record;
  }
}
