/** `<fliperama-ghost-lab>`: a student's automaton, playing beside its diagram and its editor. */
import { AutomatonEditor, editorStyles } from '@fliperama/automata-element/editor';
import { FliperamaError } from '@fliperama/common';
import {
  GameElement,
  contentChanged,
  pageCopy,
  prefersReducedMotion,
  onDemand,
} from '@fliperama/element-kit';
import {
  draftOf,
  type Automaton,
  type Draft,
  type Maze,
  type MoverAdapter,
  type Snapshot,
} from '@fliperama/pacman-dfa';
import { lessonGhost } from '@fliperama/pacman-dfa/exercises';
import { nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { boardStyles } from '../pacman/board/board.styles.ts';
import { padStyles } from '../pacman/controls/pad.styles.ts';
import { watchVisibility } from '../pacman/controls/visibility.ts';
import { labWords } from '../words/index.ts';
import type { GhostLabDetails } from './events.ts';
import { ghostEditorStyles } from './ghost-editor.styles.ts';
import { ghostEditorOptions, ghostToPlay, type GhostEditor } from './ghost-editor.ts';
import { Judge } from './judge/judge.ts';
import { Suggester } from './judge/suggester.ts';
import type { Engines, Lab } from './lab.ts';
import { LabGame, MINE, type LabGameListener } from './play/lab-game.ts';
import { MazeRenderer } from './play/maze-renderer.ts';
import { readPageSources, type GhostSource, type PageSources } from './sources.ts';
import { findingsStyles } from './views/findings.styles.ts';
import { gamePanelStyles } from './views/game-panel.styles.ts';
import { layoutStyles } from './views/layout.styles.ts';
import { renderLab } from './views/layout.ts';
import type { labChooser } from './threads.ts';

const workerPart = onDemand(() => import('./threads.ts'));

const SETTINGS = ['ghost', 'src', 'maze', 'mazeSrc', 'storageKey', 'workerSrc'];
/** With nothing else new, the slider and the clock are drawn once in this many frames. */
const SLIDER_FRAMES = 10;

/**
 * The ghost lab: draw an automaton, watch it hunt, and see its blind spots.
 *
 * @attr src - The address of a JSON or JFLAP file to start from, or a built-in ghost's name.
 * @attr maze - `full`, `compact` or a layout's text.
 * @attr maze-src - The address of a `.lay` file.
 * @attr storage-key - Where the work is kept. Empty, it is not kept; absent, each lab has its own.
 * @attr worker-src - The address of `ghost-lab.worker.js`, where embedded workers are blocked.
 * @attr workbench-url - A page with a `<fliperama-automaton>`, where an automaton over other symbols can be opened.
 * @attr no-hints - For marked work: the lab suggests no edits and opens no champions.
 * @event fliperama-start - A round has begun; `detail` has `seed`.
 * @event fliperama-change - The draft is another; `detail` has `draft`, `valid` and `problems`.
 * @event fliperama-end - A round is over; `detail` has `seed`, `frames` and `score`.
 * @csspart toolbar - The bar at the top.
 * @csspart notice - A message under the toolbar.
 * @csspart exercise - An exercise's task and verdict.
 * @csspart game - The maze with its controls.
 * @csspart cabinet - The dark box around the maze.
 * @csspart pad - The direction buttons.
 * @csspart diagram - The diagram with its tape.
 * @csspart tape - The tape.
 * @csspart editor - The panel that edits a state.
 * @csspart verdict - Whether the draft is valid, with its hints.
 * @csspart problems - The draft's problems.
 * @csspart findings - The blind spots, the catch rate and the suggested edit.
 * @csspart help - The how-to and the list of symbols.
 * @csspart button - Every button.
 * @cssproperty --fliperama-lab-height - The height of the maze and the diagram, side by side.
 * @cssproperty --fliperama-diagram-height - The most height that the diagram takes, under the maze or zoomed in.
 * @cssproperty --fliperama-pacman-wall - The colour of the walls.
 * @cssproperty --fliperama-pacman-floor - The colour behind the maze. Keep it dark.
 */
export class GhostLabElement extends GameElement<GhostLabDetails> {
  static override styles = [
    GameElement.styles,
    padStyles,
    boardStyles,
    editorStyles,
    ghostEditorStyles,
    layoutStyles,
    gamePanelStyles,
    findingsStyles,
  ];

  /** The ghost to start from: a built-in name, a file's text, an automaton, a draft or parsed JSON. */
  @property({ attribute: false, hasChanged: contentChanged }) ghost?: GhostSource;
  @property() src?: string;
  @property({ hasChanged: contentChanged }) maze?: Maze | string;
  @property({ attribute: 'maze-src' }) mazeSrc?: string;
  @property({ attribute: 'storage-key' }) storageKey?: string;
  @property({ attribute: 'worker-src' }) workerSrc?: string;
  @property({ attribute: 'workbench-url' }) workbenchUrl?: string;
  @property({ type: Boolean, attribute: 'no-hints' }) noHints = false;

  /** Counts every change but the game's own frames. */
  @state() private revision = 0;
  private readonly listener = {
    changed: (): void => void this.revision++,
    failed: (error: unknown): void => this.fail(error),
  };
  private readonly editor: GhostEditor = new AutomatonEditor(
    this,
    ghostEditorOptions(
      () => this.editor.workspace,
      () => this.page.ghost,
      this,
    ),
    {
      ...this.listener,
      lang: () => this.language,
      edited: () => this.edited(),
      opened: () => this.engines?.game.watch(MINE),
      recovered: () => (this.problems = this.page.refusals),
      announce: (text) => this.announce(text),
    },
  );
  /** The ghost in the maze. It is the same object for as long as it behaves the same. */
  private playingGhost = lessonGhost('starter');
  private readonly renderer = new MazeRenderer();
  private chooseWorker?: ReturnType<typeof labChooser>;
  private engines?: Engines;
  private page: PageSources = { refusals: [] };
  /** The page has named another ghost since the last reading. */
  private newGhost = false;

  private loading?: Promise<void>;
  private loads = 0;
  private seen = true;

  /** The automaton as it is drawn, faults and all. */
  get draft(): Draft {
    return pageCopy(this.editor.workspace.draft);
  }

  /** The ghost that is playing: the draft, or its last valid version. */
  get automaton(): Automaton {
    return pageCopy(this.editor.workspace.check.automaton ?? this.playingGhost);
  }

  /** The game as it stands, once the element has loaded. The student's is the first ghost. */
  get snapshot(): Snapshot | undefined {
    return pageCopy(this.engines?.game.now);
  }

  /** Runs the game. */
  async play(): Promise<void> {
    await this.updateComplete;
    await this.loading;
    this.engines?.game.play(true);
  }

  /** Pauses the game. */
  async pause(): Promise<void> {
    this.engines?.game.play(false);
    await this.updateComplete;
    await this.loading;
    this.engines?.game.play(false);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    if (this.editor.connect(signal)) this.loading = undefined;
    watchVisibility(this, signal, (seen) => this.engines?.game.show((this.seen = seen)));
    this.addEventListener('focusout', () => this.engines?.game.leave(), { signal });
    this.engines?.judge.wake();
    this.revision++;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.rest();
  }

  protected override updated(changed: PropertyValues): void {
    this.newGhost ||= changed.has('ghost') || changed.has('src');
    if (!this.loading || SETTINGS.some((name) => changed.has(name))) this.loading = this.load();
    if (changed.has('noHints')) this.engines?.suggester.dismiss();
    if (changed.has('revision') || changed.has('language')) this.draw();
  }

  private rest(): void {
    this.engines?.game.sleep();
    this.engines?.judge.sleep();
    this.engines?.suggester.dismiss();
  }

  /** Reads the settings. Only the latest reading counts, and the lab opens without what is refused. */
  private async load(): Promise<void> {
    const { autosave } = this.editor;
    const ticket = ++this.loads;
    const choosing = this.parts
      .load(workerPart)
      .then((part) => (this.chooseWorker ??= part.labChooser())(this.workerSrc));
    const [page, workerChoice] = await Promise.all([readPageSources(this), choosing]);
    if (ticket !== this.loads) return;

    const { ghost, maze } = page;
    const { adapter } = workerChoice;
    const refusals = [...page.refusals, ...workerChoice.refusals];
    this.page = { ghost, maze, refusals };
    const key = this.storageKey ?? this.editor.defaultKey(this.src);
    if (!autosave.hold || key !== autosave.key) this.problems = [];
    if (key !== autosave.key) autosave.use(key, ghost ?? draftOf(lessonGhost('starter')));
    else if (ghost && this.newGhost) autosave.offer(ghost);
    this.newGhost = false;
    if (refusals.length > 0) this.fail(new FliperamaError(refusals));

    if (adapter !== this.engines?.adapter) {
      this.rest();
      const subject = { ghost: this.playingGhost, maze };
      const game = new LabGame(adapter as MoverAdapter, subject, this.gameListener);
      const judge = new Judge(adapter, this.listener);
      Object.assign(judge.wants, this.engines?.judge.wants);
      const suggester = new Suggester(adapter, this.listener);
      this.engines = { game, judge, suggester, adapter, inline: adapter.kind === 'inline' };
      game.playing = !prefersReducedMotion();
      game.seen = this.seen && this.isConnected;
      game.restart();
    }
    this.updateSubject();
  }

  private edited(): void {
    const { draft, check } = this.editor.workspace;
    this.playingGhost = ghostToPlay(this.editor.workspace, this.playingGhost);
    this.updateSubject();
    this.emit('change', { draft, valid: check.valid, problems: check.problems });
  }

  private updateSubject(): void {
    const ghost = this.playingGhost;
    const { check } = this.editor.workspace;
    const { maze } = this.page;
    this.engines?.game.setSubject({ ghost, maze });
    // The last valid ghost plays on, but its figures would be taken for the draft's.
    const measured = { ghost: check.valid ? ghost : undefined, maze };
    this.engines?.judge.examine(measured);
    this.engines?.suggester.examine(measured);
    this.revision++;
  }

  private readonly gameListener: LabGameListener = {
    ...this.listener,
    began: (seed) => this.emit('start', { seed }),
    ended: (seed, { frame: frames, score }) => this.emit('end', { seed, frames, score }),
    stepped: (events, now) => {
      this.renderer.note(events, now.frame);
      const heard = [now.pacman, ...now.ghosts].some(({ symbols }) => symbols.length > 0);
      if (heard || now.frame % SLIDER_FRAMES === 0) this.requestUpdate();
      const steered = !this.engines?.game.autopilot;
      if (steered && events.some(({ type }) => type === 'death')) {
        this.announce(labWords[this.language].game.caught);
      }
    },
    draw: () => this.draw(),
  };

  private draw(): void {
    const { lab } = this;
    const canvas = this.renderRoot.querySelector('canvas');
    if (lab && canvas && this.isConnected) this.renderer.draw(lab, canvas, this.whileConnected);
  }

  private get lab(): Lab | undefined {
    const { engines, editor, language: lang } = this;
    if (!engines) return undefined;
    const lab: Lab = {
      ...engines,
      lang,
      say: labWords[lang],
      editor,
      workspace: editor.workspace,
      ghost: this.playingGhost,
      hints: !this.noHints,
      announce: (text) => this.announce(text),
      still: (view) =>
        guard([this.revision, lang, this.workbenchUrl, this.noHints], () => view(lab)),
    };
    return lab;
  }

  protected override renderGame(): unknown {
    const { lab } = this;
    return lab ? renderLab(lab) : nothing;
  }
}
