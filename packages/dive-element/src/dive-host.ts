/** The half of the element that holds a game and moves it on. The rules are in `dive-core`. */
import { FliperamaError, defineProblems, inEveryLang, type Source } from '@fliperama/common';
import {
  legalActions,
  type DiveAction,
  type DiveRecord,
  type DiveState,
  type Step,
} from '@fliperama/dive-core';
import {
  ASSISTS,
  checkAssist,
  diverAt,
  diverName,
  lastMomentOfDive,
  momentsOf,
  parseAssist,
  type Assist,
} from '@fliperama/dive-core/internal';
import { makeSave } from '@fliperama/dive-core/saves';
import { headline } from '@fliperama/dive-core/words';
import { pageCopy } from '@fliperama/element-kit';
import { state } from 'lit/decorators.js';
import type { CoachCallbacks } from './coach-controller.ts';
import { ExtrasHost } from './extras-host.ts';
import { savesPart } from './parts.ts';
import { Seats, type PageBots } from './seats.ts';
import type { StoredGame } from './stored-game.ts';
import { firstWords, pageProblems } from './words/index.ts';

const problem = defineProblems(pageProblems);

/** Every change to the game is stored, announced and fired as an event from here. */
export abstract class DiveHost extends ExtrasHost {
  /** With one, an online table is on show, and the game held here waits. */
  abstract server?: string | null;
  abstract storageKey?: string | null;
  abstract bots?: PageBots | null;
  abstract pageSeats?: string | readonly string[] | null;
  protected readonly seats: Seats = new Seats(this);
  /** What `assist` allows. */
  protected help: Assist = ASSISTS.all;
  /** The welcome is shown over a game, which is kept until another starts. */
  @state() protected settingUp = false;
  @state() protected replayAt?: number;
  /** The last moment of a dive, which stays on show until the players go on to the next. */
  @state() protected diveEnd?: Step;
  protected record?: DiveRecord;
  protected storedGame?: StoredGame;
  /** The daily or the challenge on show. The player's own game waits meanwhile, and is not stored over. */
  protected contest?: string;
  private waiting?: DiveRecord;
  private watching?: AbortController;
  protected readonly coachCallbacks: CoachCallbacks = {
    game: () => (this.server || this.settingUp || this.awaitsPeople ? undefined : this.record),
    seats: this.seats,
    moved: (action) => this.guard(() => this.take(action)),
    hinted: (hints) =>
      this.announce(
        this.told + this.coach?.views?.tellHints(hints, this.state as DiveState, this.language),
      ),
    reviewed: () => this.announce(this.extras?.words[this.language].review ?? ''),
    failed: (error) => this.fail(error),
  };
  /** What the live region said of the last step. Hints come just after it, and must not wipe it. */
  private told = '';
  /** The state in which the page was last told that a seat of its own is to move. */
  private offered?: DiveState;

  /** The game as it stands, or `undefined` before one starts. */
  get state(): DiveState | undefined {
    return pageCopy(this.server ? this.online?.element?.state : this.record?.state);
  }

  /** The actions that `play` takes now: none on a bot's turn, or online on another player's. */
  get legal(): readonly DiveAction[] {
    const { state } = this;
    if (!state) return [];
    const open = this.server ? this.online?.element?.isMyTurn : this.seats.awaited(state) !== 'bot';
    return open ? pageCopy(legalActions(state)) : [];
  }

  /** Whether replacing the game would lose moves that lead to no result yet. */
  protected get isRunning(): boolean {
    return !!this.record?.actions.length && this.record.state.phase.type !== 'over';
  }

  /** Between dives the game waits to be told to go on, unless no person is playing. */
  private get awaitsPeople(): boolean {
    return !!this.diveEnd?.state.divers.some(({ name }) => this.seats.playerOf(name) === 'person');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.watchStorage();
  }

  override disconnectedCallback(): void {
    this.watching?.abort();
    super.disconnectedCallback();
  }

  /** A stored game is read before anything is drawn. */
  protected override scheduleUpdate(): Promise<unknown> | undefined {
    if (!this.storageKey || savesPart.loaded) return super.scheduleUpdate();
    return this.parts.load(savesPart).then(() => super.scheduleUpdate());
  }

  /** Takes an action as its button would. An illegal one is shown, and fires `fliperama-error`. */
  play(action: DiveAction): void {
    if (this.server) return this.online?.element?.play(action);
    this.attempt(() => {
      const { state } = this;
      if (state && this.seats.awaited(state) === 'bot') {
        const news = inEveryLang((lang) => firstWords[lang].botPlaying(diverName(state, lang)));
        throw new FliperamaError(problem('bots-turn', news));
      }
      this.take(action);
    });
  }

  /** Goes back to the last choice that a person made, if there is one and `assist` allows it. The dice stay the same. */
  undo(): void {
    const { record, language } = this;
    if (this.server || !record) return;
    if (!this.help.undo) return this.attempt(() => checkAssist(this.help, 'undo'));
    const choice = this.seats.lastChoice(record);
    if (choice === undefined) return;
    this.problems = [];
    while (record.actions.length > choice) record.undo();
    this.offered = undefined;
    this.show(record, `${firstWords[language].undone} ${headline(record.state, language)}`);
    this.store();
    this.emit('change', { state: record.state, events: [], undone: true });
  }

  /** The game as the text of a save, or `undefined` before one starts. Online, only once it is over. */
  save(): string | undefined {
    if (this.server) return this.online?.element?.save();
    return this.record && makeSave(this.record);
  }

  /** Goes on with a save. A damaged one fires `fliperama-error`, and the game at hand stays. */
  load(save: Source): void {
    if (this.server || this.contest) return;
    const saves = savesPart.loaded;
    if (saves) this.attempt(() => this.replaceGame(saves.readSave(save, this.seats), true));
    else void this.parts.load(savesPart).then(() => this.load(save));
  }

  /** Opens a save that the player chose, and asks first if that would end a game in progress. */
  protected async openFile(file: File): Promise<void> {
    if (this.server || this.contest) return;
    try {
      // An earlier save would take choices back.
      if (this.isRunning) checkAssist(this.help, 'undo');
      const { readSaveFile, replaceQuestion } = await this.parts.load(savesPart);
      const opened = await readSaveFile(file, this.seats);
      this.problems = [];
      const loses = this.isRunning && makeSave(opened) !== this.save();
      if (loses && !(await this.ask(replaceQuestion(file)))) return;
      this.replaceGame(opened, true);
    } catch (error) {
      this.fail(error);
    }
  }

  /** Shows a game without storing it: one from the storage, or from the attributes alone. */
  protected begin(record: DiveRecord, resumed: boolean): void {
    this.showLastStep(record);
    this.emit('start', { state: record.state, events: record.events, resumed });
  }

  /** Shows and stores a game that was asked for. Its button may be far below the sea. */
  protected replaceGame(record: DiveRecord, resumed: boolean): void {
    this.showLastStep(record);
    this.reveal('.scene');
    this.store();
    this.emit('start', { state: record.state, events: record.events, resumed });
  }

  /** Tells the page, once for each choice, that a seat of its own is to move. */
  protected offerTurn(): void {
    const state =
      this.server || this.settingUp || this.awaitsPeople ? undefined : this.record?.state;
    if (!state || state === this.offered || this.seats.awaited(state) !== 'page') return;
    this.offered = state;
    this.emit('turn', { state, name: diverAt(state).name, legal: this.legal });
  }

  /** Sets the player's own game aside for a daily or a challenge, or with none takes it up again. */
  protected useContest(contest?: string): void {
    if (!this.contest) this.waiting = this.record;
    this.contest = contest;
    this.record = contest ? undefined : this.waiting;
    this.replayAt = this.diveEnd = undefined;
    this.problems = [];
    this.useStorage();
    this.useAssist('none');
  }

  protected nextDive(): void {
    const { record, diveEnd } = this;
    if (record && diveEnd) this.show(record, this.tell(momentsOf(record).at(-1) as Step));
  }

  /** Gives the help of this level from here on. */
  protected useAssist(level?: string | null): void {
    this.problems = this.problems.filter(({ code }) => code !== 'unknown-assist');
    // A mistyped level must not hand out help.
    this.help = ASSISTS.none;
    this.guard(() => (this.help = parseAssist(level || 'all')));
    const { coach } = this;
    if (!coach) return;
    coach.wantsHints &&= this.help.hints;
    coach.wantsReview &&= this.help.review;
  }

  /** Keeps the game under this key from here on, and follows what other tabs store there. */
  protected useStorage(key?: string | null): void {
    this.storedGame =
      key && savesPart.loaded ? new savesPart.loaded.StoredGame(key, this.seats) : undefined;
    this.watchStorage();
  }

  protected store(): void {
    const { record, storedGame } = this;
    this.guard(() => record && storedGame?.put(record) && this.reveal('.notice'));
  }

  /** What the storage has to say, with the player's ways to settle it. */
  protected renderStorageNotice(): unknown {
    const { storedGame } = this;
    return storedGame?.renderNotice(this.language, {
      useStored: () =>
        this.attempt(() => {
          const stored = storedGame.take();
          if (stored) this.begin(stored, true);
          else this.store();
        }),
      useOwn: () => this.attempt(() => (this.record ? this.store() : storedGame.clear())),
    });
  }

  private watchStorage(): void {
    this.watching?.abort();
    if (!this.isConnected) return;
    this.watching = new AbortController();
    this.storedGame?.watch(this.watching.signal, () => {
      if (this.server) return;
      const { settingUp } = this;
      this.guard(() => {
        const newer = this.storedGame?.follow(this.record);
        if (newer) this.begin(newer, true);
      });
      this.settingUp = settingUp;
      this.requestUpdate();
    });
  }

  private take(action: DiveAction): void {
    const { record } = this;
    if (!record) return;
    const step = record.play(action);
    this.showLastStep(record);
    this.store();
    this.sound?.play(this.extras?.notesFor(step.events) ?? []);
    this.emit('change', { action, ...step });
    const { phase, divers } = step.state;
    if (phase.type !== 'over') return;
    this.emit('end', {
      state: step.state,
      winners: phase.winners.map((seat) => divers[seat]?.name ?? ''),
    });
  }

  private showLastStep(record: DiveRecord): void {
    const diveEnd = lastMomentOfDive(record, record.actions.length);
    this.show(record, this.tell(diveEnd ?? (record.steps.at(-1) as Step)));
    this.diveEnd = diveEnd;
  }

  private show(record: DiveRecord, news: string): void {
    this.record = record;
    this.settingUp = false;
    if (this.coach) this.coach.wantsReview = false;
    this.replayAt = this.diveEnd = undefined;
    this.announce((this.told = `${news} `));
    this.requestUpdate();
  }

  /** Does what the player asked for, in place of the last complaint. */
  protected attempt(work: () => void): void {
    this.problems = [];
    this.guard(work);
  }

  protected guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }
}
