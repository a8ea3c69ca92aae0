/** `<fliperama-pacman>`: the game in a page. */
import { FliperamaError, defineProblems, type Problem } from '@fliperama/common';
import {
  GameElement,
  Sound,
  acceptDrops,
  contentChanged,
  pageCopy,
  download,
  pickFile,
  readFile,
  renewGesture,
} from '@fliperama/element-kit';
import {
  type Difficulty,
  type Direction,
  type Maze,
  type MoverAdapter,
  type Snapshot,
} from '@fliperama/pacman-dfa';
import type { Replay } from '@fliperama/pacman-dfa/replay';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { pageWords, replayWords, settingProblems } from '../words/index.ts';
import { boardStyles } from './board/board.styles.ts';
import { makeControls } from './controls/actions.ts';
import { padStyles } from './controls/pad.styles.ts';
import { watchAttention } from './controls/visibility.ts';
import type { PacmanDetails } from './events.ts';
import type { moverChooser } from './engine.ts';
import type { Inspector } from './inspector.ts';
import { layoutStyles } from './layout.styles.ts';
import { renderLayout } from './layout.ts';
import type { LiveListener, LiveSession } from './live-game.ts';
import { narrate } from './narration.ts';
import type { GhostChoice } from './options.ts';
import { diagramPart, enginePart, readersPart } from './parts.ts';
import { Renderer } from './renderer.ts';
import { SETTINGS } from './settings.ts';
import { readTitle, type SessionView } from './title.ts';
import { statesDiffer } from './views.ts';

const problem = defineProblems(settingProblems);

/**
 * Pac-Man, with each mover's automaton on its own Web Worker.
 *
 * @attr ghosts - A count from 0 to 8, or names between commas.
 * @attr ghost-src - The addresses, between spaces, of ghosts in JSON or JFLAP files.
 * @attr difficulty - `easy`, `normal` or `hard`.
 * @attr seed - Fixes the game's luck.
 * @attr maze - `full`, `compact` or a layout's text.
 * @attr maze-src - The address of a `.lay` file.
 * @attr refill - An endless game, in which eaten dots come back.
 * @attr tour - Another maze for each level: five of them, after any maze that is given.
 * @attr show-automata - Shows a mover's live state diagram, and the symbols that it receives.
 * @attr casual - Leaves out the panel of states, unless `show-automata` needs it.
 * @attr worker-src - The address of `pacman.worker.js`, where embedded workers are blocked.
 * @event fliperama-start - `detail` has `seed`, `demo` and `replay`.
 * @event fliperama-change - `detail` has the frame's `events` and its `snapshot`.
 * @event fliperama-end - `detail` has those of the start, `score`, `level`, `frames`, `digest` and `keys`.
 * @csspart cabinet - The dark box around the score line and the maze.
 * @csspart hud - The score line.
 * @csspart overlay - What covers the maze before a game, in a pause and at the end.
 * @csspart states - The movers' current states.
 * @csspart diagram - The panel that `show-automata` adds.
 * @csspart tape - The symbols received.
 * @csspart pad - The direction buttons.
 * @csspart rules - The rules.
 * @csspart button - Every button.
 * @csspart sound - The sound's switch.
 * @cssproperty --fliperama-pacman-wall - The colour of the walls.
 * @cssproperty --fliperama-pacman-floor - The colour behind the maze. Keep it dark.
 * @cssproperty --fliperama-pacman-height - The most height that the maze takes.
 * @cssproperty --fliperama-diagram-height - The most height that the diagram takes.
 */
export class PacmanElement extends GameElement<PacmanDetails> {
  static override styles = [GameElement.styles, layoutStyles, boardStyles, padStyles];

  @property({ hasChanged: contentChanged }) ghosts?: GhostChoice;
  @property({ attribute: 'ghost-src' }) ghostSrc?: string;
  @property() difficulty?: Difficulty;
  @property() seed?: number | string;
  @property({ hasChanged: contentChanged }) maze?: Maze | string;
  @property({ attribute: 'maze-src' }) mazeSrc?: string;
  @property({ type: Boolean }) refill = false;
  @property({ type: Boolean }) tour = false;
  @property({ attribute: 'worker-src' }) workerSrc?: string;
  @property({ type: Boolean, attribute: 'show-automata' }) showAutomata = false;
  @property({ type: Boolean }) casual = false;
  /** A replay, or its file's text, to show in place of a game. */
  @property({ attribute: false }) replay?: Replay | string;

  /** Absent until the settings are read, and while one is refused. */
  @state() private session?: LiveSession;
  /** Stands in for the session while a light module has not fetched the rules. */
  @state() private titleCard?: SessionView;
  private readonly sound = new Sound(this);
  private readonly renderer = new Renderer(this.sound);
  /** Absent until `show-automata` is first set. */
  @state() private inspector?: Inspector;
  private chooseWorker?: ReturnType<typeof moverChooser>;
  /** The session outlives a refusal, with its best score, until `worker-src` changes. */
  private threads?: { adapter: MoverAdapter; refusals: readonly Problem[]; session: LiveSession };
  private loading?: Promise<void>;
  private rulesWanted = false;

  /** The game as it stands, once the element has loaded. */
  get snapshot(): Snapshot | undefined {
    return pageCopy(this.shown?.live.scene.now);
  }

  /** Starts a game or the replay, or resumes. It takes the focus, which the keys need. */
  async play(): Promise<void> {
    const session = await this.settled();
    if (session && session.mode !== 'playing') this.controls.toggle();
    // What is not displayed can take no focus, and would lose its lives unseen.
    if (!this.getClientRects().length) this.pause();
  }

  /** Starts a game for the autopilot, or the replay, and leaves the focus alone. */
  async demo(): Promise<void> {
    (await this.settled())?.begin(true);
  }

  /** Presses `up`, `left`, `down` or `right`, as a key does, and leaves the focus alone. It starts or resumes a game, but not one that is over. */
  async steer(direction: Direction): Promise<void> {
    if (!Object.hasOwn(pageWords[this.language].directions, direction))
      return this.fail(new FliperamaError(problem('unknown-direction', String(direction))));
    // In a running game the press is made at once, so that it reaches the very next frame.
    const session = this.session?.steered ? this.session : await this.settled();
    if (session?.mode !== 'over') session?.steer(direction);
    if (!this.getClientRects().length) this.pause();
  }

  /** Pauses a game that is running. */
  pause(): void {
    this.session?.pause();
  }

  /** The game so far as the text of a replay file, once the element has loaded. */
  record(): string | undefined {
    return this.session && enginePart.loaded?.writeReplay(this.session.live.arbiter.record());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    watchAttention(this, this.whileConnected, () => this.pause());
    acceptDrops(this, this.whileConnected, this.open);
    // The rules are on their way before the click that needs them.
    for (const type of ['pointerdown', 'focusin']) {
      this.addEventListener(type, () => void this.settled(), { signal: this.whileConnected });
    }
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
    void this.session?.live.sleep();
  }

  protected override willUpdate(): void {
    const diagram = this.showAutomata && this.parts.get(diagramPart);
    if (diagram) this.inspector ??= new diagram.Inspector(this, this.session?.choice.setup);
  }

  protected override updated(changed: PropertyValues): void {
    if (SETTINGS.some((name) => changed.has(name))) this.load();
    if (changed.has('showAutomata') && this.showAutomata) void this.settled();
    const { shown: session, renderRoot: root } = this;
    this.renderer.attach(root, this.whileConnected);
    // While a game runs its clock draws, and only a change of layout brings blank canvases.
    const blank =
      session?.mode !== 'playing' ||
      ['session', 'showAutomata', 'inspector'].some((name) => changed.has(name));
    if (session && blank) this.renderer.draw(session, this.language, root);
  }

  private get shown(): SessionView | undefined {
    return this.session ?? this.titleCard;
  }

  /** The session, once the rules are here and the settings are read. */
  private async settled(): Promise<LiveSession | undefined> {
    await this.updateComplete;
    if (!this.rulesWanted) {
      this.rulesWanted = true;
      this.load();
    }
    await this.loading;
    return this.isConnected ? this.session : undefined;
  }

  /** Reads the settings, and shows their title card. Only the latest reading counts. */
  private load(): void {
    const loading: Promise<void> = this.read(() => loading === this.loading).catch(
      (error: unknown) => {
        if (loading !== this.loading) return;
        void this.session?.live.sleep();
        this.session = this.titleCard = undefined;
        this.fail(error);
      },
    );
    this.loading = loading;
  }

  private async read(isLatest: () => boolean): Promise<void> {
    if (!enginePart.loaded) {
      const title = await readTitle(this);
      if (isLatest()) this.titleCard = title;
      if (title && !this.rulesWanted) return;
    }
    this.rulesWanted = true;
    const engine = enginePart.loaded ?? (await this.parts.load(enginePart));
    const choosing = (this.chooseWorker ??= engine.moverChooser())(this.workerSrc);
    const [choice, { adapter, refusals }] = await Promise.all([
      engine.readGameChoice(this, this.parts),
      choosing,
    ]);
    if (!isLatest()) return;
    this.problems = refusals;
    if (adapter !== this.threads?.adapter) {
      void this.session?.live.sleep();
      const session = new engine.LiveSession(adapter, choice, this.listener);
      this.threads = { adapter, refusals, session };
      if (refusals.length > 0) this.fail(new FliperamaError(refusals));
    }
    this.session = this.threads.session;
    this.session.showTitle(choice);
  }

  private readonly whenReady = (act: (session: LiveSession) => void): void => {
    if (this.session) act(this.session);
    else void this.settled().then((session) => session && act(session));
  };

  /** Plays a replay file. One that is refused or declined leaves the game as it was. */
  private readonly open = async (file: File): Promise<void> => {
    this.pause();
    try {
      const { MAX_REPLAY_BYTES, parseReplay } = await this.parts.load(readersPart);
      const replay = await readFile(file, MAX_REPLAY_BYTES, parseReplay);
      this.problems = this.threads?.refusals ?? [];
      if (this.session?.unfinished && !(await this.ask((lang) => replayWords[lang].replace)))
        return;
      this.replay = replay;
      await this.play();
    } catch (error) {
      this.fail(error);
    }
  };

  private readonly focusMaze = (): void => {
    const cabinet = this.renderRoot.querySelector<HTMLElement>('.cabinet');
    cabinet?.focus({ preventScroll: true });
    cabinet?.scrollIntoView({ block: 'nearest' });
  };

  private readonly controls = makeControls(() => this.session, this.focusMaze, this.whenReady, {
    choose: (difficulty) => (this.difficulty = difficulty),
    watch: (mover) => {
      if (this.inspector) this.inspector.watched = mover;
      this.requestUpdate();
    },
    openReplay: () => pickFile('.json', this.open),
    saveReplay: () => {
      try {
        download(`pacman-${this.snapshot?.score}.replay.json`, this.record() ?? '');
      } catch (error) {
        this.fail(error);
      }
    },
    quit: () => (this.replay ? (this.replay = undefined) : this.session?.showTitle()),
  });

  private readonly listener: LiveListener = {
    changed: (fresh) => {
      const { session, language } = this;
      if (!session) return;
      if (fresh) this.inspector?.reset(session.choice.setup);
      if (session.mode === 'paused') this.announce(pageWords[language].paused);
      if (session.mode === 'playing') {
        this.problems = this.threads?.refusals ?? [];
        this.announce(pageWords[language].ready);
      }
      this.requestUpdate('session');
    },
    stepped: (events, now, before) => {
      this.renderer.note(events, now);
      const sentences = events.flatMap((event) => narrate(event, now, this.language) ?? []);
      if (sentences.length > 0) this.announce(sentences.join(' '));
      const heard = this.showAutomata && this.inspector?.follow(now);
      if (heard || events.length > 0 || statesDiffer(now, before)) this.requestUpdate();
      if (events.length > 0) this.emit('change', { events, snapshot: now });
    },
    draw: () => this.session && this.renderer.draw(this.session, this.language),
    emit: (name, detail) => this.emit(name, detail),
    failed: (error) => {
      this.pause();
      // A replay shows that it is wrong only at its end, long after the click that opened it.
      if (this.matches(':focus-within')) renewGesture();
      this.fail(error);
    },
  };

  protected override renderGame(): TemplateResult {
    const { language: lang, shown: session, sound } = this;
    const refused = !session && this.problems.length > 0;
    const inspector = this.showAutomata ? this.inspector : undefined;
    const inline = this.threads?.adapter.kind === 'inline';
    const settings = { difficulty: this.difficulty || 'normal', inline, casual: this.casual };
    return renderLayout({ lang, session, sound, refused, inspector, ...settings }, this.controls);
  }
}
