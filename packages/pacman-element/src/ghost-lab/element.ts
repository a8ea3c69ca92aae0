/** `<fliperama-ghost-lab>`: a student's automaton, playing beside its diagram and its editor. */
import { FliperamaError } from '@fliperama/common';
import {
  GameElement,
  acceptDrops,
  contentChanged,
  prefersReducedMotion,
  workerChooser,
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
import { labWords } from '@fliperama/pacman-dfa/internal/words';
import { nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { FocusKeeper } from './focus.ts';
import { Judge } from './judge/judge.ts';
import { createLabTask } from './judge/task.ts';
import type { Engines, Lab, Listener, Notice } from './lab.ts';
import { Screen } from './play/screen.ts';
import { watchSight } from './play/sight.ts';
import { Stage, type Audience } from './play/stage.ts';
import { styles } from './styles/index.ts';
import { renderLab } from './views/layout.ts';
import { MachineView } from './views/machine.ts';
import { defaultKey, takePlace } from './work/address.ts';
import { Bench } from './work/bench.ts';
import { openFile } from './work/files.ts';
import { Keeper } from './work/keeper.ts';
import { readSupplies, type GhostSource, type Supplies } from './work/sources.ts';
import LabWorker from './worker.ts?worker&inline';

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
 * @csspart findings - The blind spots and the catch rate.
 * @csspart help - The how-to and the list of symbols.
 * @csspart button - Every button.
 * @cssproperty --fliperama-lab-height - The height of the maze and the diagram, side by side.
 * @cssproperty --fliperama-diagram-height - The most height that the diagram takes, under the maze or zoomed in.
 * @cssproperty --fliperama-pacman-wall - The colour of the walls.
 * @cssproperty --fliperama-pacman-floor - The colour behind the maze. Keep it dark.
 */
export class GhostLabElement extends GameElement {
  static override styles = [GameElement.styles, styles];

  /** The ghost to start from: a built-in name, a file's text, an automaton, a draft or parsed JSON. */
  @property({ attribute: false, hasChanged: contentChanged }) ghost?: GhostSource;
  @property() src?: string;
  @property({ hasChanged: contentChanged }) maze?: Maze | string;
  @property({ attribute: 'maze-src' }) mazeSrc?: string;
  @property({ attribute: 'storage-key' }) storageKey?: string;
  @property({ attribute: 'worker-src' }) workerSrc?: string;

  /** Counts every change but the game's own frames. */
  @state() private revision = 0;
  private readonly listener: Listener = {
    changed: () => void this.revision++,
    failed: (error) => this.fail(error),
  };
  private readonly bench = new Bench({ ...this.listener, edited: () => this.edited() });
  private readonly keeper = new Keeper(this, this.bench, {
    ...this.listener,
    settled: () => (this.problems = this.page.refusals),
  });
  private readonly machine = new MachineView(this);
  private readonly focusKeeper = new FocusKeeper(this);
  private readonly screen = new Screen();
  private readonly chooseWorker = workerChooser(LabWorker, createLabTask);
  private engines?: Engines;
  private page: Supplies = { refusals: [] };
  /** The page has named another ghost since the last reading. */
  private newGhost = false;

  private notice?: Notice;
  private loading?: Promise<void>;
  private loads = 0;
  private seen = true;

  /** The automaton as it is drawn, faults and all. */
  get draft(): Draft {
    return this.bench.draft;
  }

  /** The ghost that is playing: the draft, or its last valid version. */
  get automaton(): Automaton {
    return this.bench.check.automaton ?? this.bench.ghost;
  }

  /** The game as it stands, once the element has loaded. The student's is the first ghost. */
  get snapshot(): Snapshot | undefined {
    return this.engines?.stage.now;
  }

  /** Runs the game. */
  async play(): Promise<void> {
    await this.updateComplete;
    await this.loading;
    this.engines?.stage.play(true);
  }

  /** Pauses the game. */
  async pause(): Promise<void> {
    this.engines?.stage.play(false);
    await this.updateComplete;
    await this.loading;
    this.engines?.stage.play(false);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { keeper, whileConnected: signal } = this;
    if (takePlace(this)) this.loading = undefined;
    acceptDrops(this, signal, (file) => this.lab && void openFile(this.lab, file));
    watchSight(this, signal, (seen) => this.engines?.stage.show((this.seen = seen)));
    this.addEventListener('focusout', () => this.engines?.stage.leave(), { signal });
    keeper.watch(signal);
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
    if (changed.has('revision')) this.draw();
  }

  private rest(): void {
    this.engines?.stage.sleep();
    this.engines?.judge.sleep();
  }

  /** Reads the settings. Only the latest reading counts, and the lab opens without what is refused. */
  private async load(): Promise<void> {
    const { keeper } = this;
    const ticket = ++this.loads;
    const choosing = this.chooseWorker(this.workerSrc);
    const [page, workerChoice] = await Promise.all([readSupplies(this), choosing]);
    if (ticket !== this.loads) return;

    const [{ ghost, maze }, { adapter }] = [page, workerChoice];
    const refusals = [...page.refusals, ...workerChoice.refusals];
    this.page = { ghost, maze, refusals };
    const key = this.storageKey ?? defaultKey(this, this.src);
    if (!keeper.hold || key !== keeper.key) this.problems = [];
    if (key !== keeper.key) keeper.use(key, ghost ?? draftOf(lessonGhost('starter')));
    else if (ghost && this.newGhost) keeper.offer(ghost);
    this.newGhost = false;
    if (refusals.length > 0) this.fail(new FliperamaError(refusals));

    if (adapter !== this.engines?.adapter) {
      this.rest();
      const subject = { ghost: this.bench.ghost, maze };
      const stage = new Stage(adapter as MoverAdapter, subject, this.audience);
      const judge = new Judge(adapter, this.listener);
      Object.assign(judge.wants, this.engines?.judge.wants);
      this.engines = { stage, judge, adapter, inline: adapter.kind === 'inline' };
      stage.playing = !prefersReducedMotion();
      stage.seen = this.seen && this.isConnected;
      stage.restart();
    }
    this.recast();
  }

  private edited(): void {
    const { draft, check } = this.bench;
    this.notice = undefined;
    if (this.keeper.hold !== 'unreadable') this.problems = this.page.refusals;
    this.keeper.save();
    this.recast();
    this.emit('change', { draft, valid: check.valid, problems: check.problems });
  }

  private recast(): void {
    const { ghost, check } = this.bench;
    const { maze } = this.page;
    this.engines?.stage.cast({ ghost, maze });
    // The last valid ghost plays on, but its figures would be taken for the draft's.
    this.engines?.judge.examine({ ghost: check.valid ? ghost : undefined, maze });
    this.revision++;
  }

  private readonly audience: Audience = {
    ...this.listener,
    began: (seed) => this.emit('start', { seed }),
    ended: (seed, { frame: frames, score }) => this.emit('end', { seed, frames, score }),
    stepped: (events, now) => {
      this.screen.note(events, now.frame);
      const heard = [now.pacman, ...now.ghosts].some(({ symbols }) => symbols.length > 0);
      if (heard || now.frame % SLIDER_FRAMES === 0) this.requestUpdate();
      const steered = !this.engines?.stage.autopilot;
      if (steered && events.some(({ type }) => type === 'death')) {
        this.announce(labWords[this.language].game.caught);
      }
    },
    draw: () => this.draw(),
  };

  private draw(): void {
    const { lab } = this;
    const canvas = this.renderRoot.querySelector('canvas');
    if (lab && canvas && this.isConnected) this.screen.draw(lab, canvas, this.whileConnected);
  }

  private get lab(): Lab | undefined {
    const { engines, bench, keeper, notice, language: lang } = this;
    if (!engines) return undefined;
    const lab: Lab = {
      ...engines,
      host: this,
      lang,
      say: labWords[lang],
      pageGhost: this.page.ghost,
      notice,
      bench,
      keeper,
      notify: (text, link) => {
        this.notice = text ? { text, link } : undefined;
        this.announce(text ?? '');
        this.revision++;
      },
      announce: (text) => this.announce(text),
      fail: (error) => this.fail(error),
      focus: (selector) => this.focusKeeper.request(selector),
      still: (view) => guard([this.revision, lang], () => view(lab)),
    };
    return lab;
  }

  protected override renderGame(): unknown {
    const { lab, machine } = this;
    return lab ? renderLab(lab, machine) : nothing;
  }
}
