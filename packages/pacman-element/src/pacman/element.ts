/** `<fliperama-pacman>`: the game in a page. */
import { FliperamaError, defineProblems, type Problem } from '@fliperama/common';
import { GameElement, Sound, acceptDrops, contentChanged, pageCopy } from '@fliperama/element-kit';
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
import { pageWords, settingProblems } from '../words/index.ts';
import { arcadePart } from './arcade-part.ts';
import type { ArcadeHooks } from './arcade/hooks.ts';
import { boardStyles } from './board/board.styles.ts';
import { makeControls } from './controls/actions.ts';
import { padStyles } from './controls/pad.styles.ts';
import { watchAttention } from './controls/visibility.ts';
import type { PacmanDetails } from './events.ts';
import type { moverChooser } from './engine.ts';
import type { Host } from './host.ts';
import { layoutStyles } from './layout.styles.ts';
import { renderLayout } from './layout.ts';
import type { LiveSession } from './live-game.ts';
import { diagramPart, enginePart } from './parts.ts';
import { Renderer } from './renderer.ts';
import { SETTINGS, type GhostChoice } from './settings.ts';
import { readTitle, type SessionView } from './title.ts';

const problem = defineProblems(settingProblems);

/**
 * Pac-Man, with each mover's automaton on its own Web Worker.
 *
 * @attr ghosts - A count from 0 to 8, names between commas, or `champions` for the best known ghosts.
 * @attr ghost-src - The addresses, between spaces, of ghosts in JSON or JFLAP files.
 * @attr difficulty - `easy`, `normal` or `hard`.
 * @attr seed - Fixes the game's luck.
 * @attr maze - `full`, `compact` or a layout's text.
 * @attr maze-src - The address of a `.lay` file.
 * @attr refill - An endless game, in which eaten dots come back.
 * @attr tour - Another maze for each level: five of them, after any maze that is given.
 * @attr daily - Plays today's daily game, or for practice that of a date such as `2026-12-25`.
 * @attr challenge - A friend's code or link: the same game, against their score.
 * @attr challenge-url - The page that challenge links lead to. Without it, a challenge is a bare code.
 * @attr storage-key - Keeps records under this key, and offers the tour and the daily.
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
 * @csspart records - The list of best scores.
 * @csspart share - A result to send to a friend.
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
  @property() daily?: string;
  @property() challenge?: string;
  @property({ attribute: 'challenge-url' }) challengeUrl?: string;
  @property({ attribute: 'storage-key' }) storageKey?: string;
  @property({ attribute: 'worker-src' }) workerSrc?: string;
  @property({ type: Boolean, attribute: 'show-automata' }) showAutomata = false;
  @property({ type: Boolean }) casual = false;
  /** A replay, or its file's text, to show in place of a game. */
  @property({ attribute: false }) replay?: Replay | string;

  /** Absent until the settings are read, and while one is refused. */
  @state() private session?: LiveSession;
  /** Stands in for the session while a light module has not fetched the rules. */
  @state() private titleCard?: SessionView;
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
    acceptDrops(this, this.whileConnected, this.controls.open);
    // The rules are on their way before the click that needs them.
    for (const type of ['pointerdown', 'focusin']) {
      this.addEventListener(type, this.wake, { signal: this.whileConnected });
    }
    addEventListener('gamepadconnected', this.wake, { signal: this.whileConnected });
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
    void this.session?.live.sleep();
  }

  protected override willUpdate(): void {
    const diagram = this.showAutomata && this.parts.get(diagramPart);
    if (diagram && !this.host.inspector) {
      this.host.inspector = new diagram.Inspector(this, this.session?.choice.setup);
      // Its column brings new canvases.
      this.requestUpdate('session');
    }
    if (this.host.arcade || this.storageKey) this.parts.get(arcadePart);
    this.host.arcade?.connect(this.whileConnected);
  }

  protected override updated(changed: PropertyValues): void {
    if (SETTINGS.some((name) => changed.has(name))) this.load();
    if (changed.has('showAutomata') && this.showAutomata) void this.settled();
    if (changed.has('storageKey') && this.storageKey) void this.loadArcade().then(this.wake);
    const { shown: session, renderRoot: root } = this;
    this.host.renderer.attach(root, this.whileConnected);
    // While a game runs its clock draws, and only a change of layout brings blank canvases.
    const blank =
      session?.mode !== 'playing' || changed.has('session') || changed.has('showAutomata');
    if (session && blank) this.host.renderer.draw(session, this.language, root);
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
    const special = this.challenge || typeof this.daily === 'string';
    if (!enginePart.loaded && !special) {
      const title = await readTitle(this);
      if (isLatest()) this.titleCard = title;
      if (title && !this.rulesWanted) return;
    }
    this.rulesWanted = true;
    const engine = enginePart.loaded ?? (await this.parts.load(enginePart));
    if (special) {
      await this.loadArcade();
      if (!isLatest()) return;
    }
    const choosing = (this.chooseWorker ??= engine.moverChooser())(this.workerSrc);
    const [choice, { adapter, refusals }] = await Promise.all([
      this.host.arcade?.choose() ?? engine.readGameChoice(this, this.parts),
      choosing,
    ]);
    if (!isLatest()) return;
    this.problems = refusals;
    if (adapter !== this.threads?.adapter) {
      void this.session?.live.sleep();
      const session = new engine.LiveSession(adapter, choice, engine.makeListener(this.host));
      this.threads = { adapter, refusals, session };
      if (refusals.length > 0) this.fail(new FliperamaError(refusals));
    }
    this.session = this.threads.session;
    this.session.showTitle(choice);
  }

  private async loadArcade(): Promise<ArcadeHooks> {
    const { Arcade } = await this.parts.load(arcadePart);
    const arcade = (this.host.arcade ??= new Arcade(this.host));
    arcade.connect(this.whileConnected);
    return arcade;
  }

  /** Fetches what play needs. Nobody asked for a gamepad's part, so its absence is not reported. */
  private readonly wake = async (): Promise<void> => {
    await this.settled();
    try {
      if (!navigator.getGamepads().some(Boolean)) return;
      arcadePart.loaded ??= await arcadePart.fetch();
      (await this.loadArcade()).gamepads.wake();
    } catch {
      // The keys still work.
    }
  };

  private readonly host: Host = {
    element: this,
    parts: this.parts,
    renderer: new Renderer(),
    sound: new Sound(this),
    session: () => this.session,
    settled: () => this.settled(),
    loadArcade: () => this.loadArcade(),
    controls: () => this.controls,
    language: () => this.language,
    announce: (text) => this.announce(text),
    emit: (name, detail) => this.emit(name, detail),
    fail: (error) => this.fail(error),
    clearProblems: () => (this.problems = this.threads?.refusals ?? []),
    ask: (words) => this.ask(words),
  };

  private readonly controls = makeControls(this.host);

  protected override renderGame(): TemplateResult {
    const { language: lang, shown: session } = this;
    const { sound, arcade } = this.host;
    const refused = !session && this.problems.length > 0;
    const inspector = this.showAutomata ? this.host.inspector : undefined;
    const inline = this.threads?.adapter.kind === 'inline';
    const settings = { difficulty: this.difficulty || 'normal', inline, casual: this.casual };
    return renderLayout(
      { lang, session, sound, refused, inspector, arcade, ...settings },
      this.controls,
    );
  }
}
