/** `<fliperama-pacman>`: the game in a page. */
import { MAX_SEED, checkWholeNumber } from '@fliperama/common';
import {
  createMoverTask,
  type Difficulty,
  type Direction,
  type GameEvent,
  type GameOptions,
  type Maze,
  type Snapshot,
} from '@fliperama/pacman-dfa';
import { words } from '@fliperama/pacman-dfa/words';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { GameElement } from '../shared/game-element.ts';
import { pageAdapter } from '../shared/page-adapter.ts';
import { Sound } from '../shared/sound.ts';
import { Board } from './board/board.ts';
import { paintPortraits } from './board/movers.ts';
import { watchAttention } from './controls/attention.ts';
import { keyListener, swipeListener } from './controls/steering.ts';
import { renderLayout, type Controls, type Mode } from './layout.ts';
import { LiveGame } from './live-game.ts';
import { narrate } from './narration.ts';
import { readCast, type GhostChoice } from './options.ts';
import { sounds } from './sounds.ts';
import { styles } from './styles.ts';
import { statesDiffer } from './views.ts';
import MoverWorker from './worker.ts?worker&inline';

const SETTINGS = ['ghosts', 'difficulty', 'seed', 'maze', 'mazeSrc', 'refill', 'workerSrc'];

/**
 * Pac-Man, with each mover's automaton on its own Web Worker.
 *
 * @attr ghosts - A count from 0 to 8, or names between commas.
 * @attr difficulty - `easy`, `normal` or `hard`.
 * @attr seed - Fixes the game's luck.
 * @attr maze - `full`, `compact` or a layout's text.
 * @attr maze-src - The address of a `.lay` file.
 * @attr refill - An endless game, in which eaten dots come back.
 * @attr worker-src - The address of `pacman.worker.js`, where embedded workers are blocked.
 * @event fliperama-start - `detail` has `seed` and `demo`.
 * @event fliperama-change - `detail` has the frame's `events` and its `snapshot`.
 * @event fliperama-end - `detail` has `seed`, `demo`, `score`, `level`, `frames`, `digest` and `keys`.
 * @csspart cabinet - The dark box around the score line and the maze.
 * @csspart hud - The score line.
 * @csspart overlay - What covers the maze before a game, in a pause and at the end.
 * @csspart states - The movers' current states.
 * @csspart pad - The direction buttons.
 * @csspart rules - The rules.
 * @csspart button - Every button.
 * @cssproperty --fliperama-pacman-wall - The colour of the walls.
 * @cssproperty --fliperama-pacman-floor - The colour behind the maze. Keep it dark.
 * @cssproperty --fliperama-pacman-height - The most height that the maze takes.
 */
export class PacmanElement extends GameElement {
  static override styles = [GameElement.styles, styles];

  @property() ghosts?: GhostChoice;
  @property() difficulty?: Difficulty;
  @property() seed?: number | string;
  @property() maze?: Maze | string;
  @property({ attribute: 'maze-src' }) mazeSrc?: string;
  @property({ type: Boolean }) refill = false;
  @property({ attribute: 'worker-src' }) workerSrc?: string;

  @state() private mode: Mode = 'title';
  /** Absent until the settings are read, and while one is refused. */
  @state() private options?: GameOptions;
  private readonly sound = new Sound(this);
  private live?: LiveGame;
  private board?: Board;
  private threads?: { src?: string; inline: boolean };
  private loading?: Promise<void>;
  private current = { seed: 0, demo: false };
  private best = 0;

  /** The game as it stands, once the element has loaded. */
  get snapshot(): Snapshot | undefined {
    return this.options && this.live?.scene.now;
  }

  /** Starts a game, or resumes a paused one. It takes the focus, which the keys need. */
  async play(): Promise<void> {
    await this.settled();
    this.proceed();
  }

  /** Starts a game for the autopilot. */
  async demo(): Promise<void> {
    await this.settled();
    this.begin(true);
  }

  /** Pauses a game that is running. */
  pause(): void {
    if (this.mode !== 'playing') return;
    this.live?.pause();
    this.mode = 'paused';
    this.announce(words[this.language].paused);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    watchAttention(this, this.whileConnected, () => this.pause());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
    void this.live?.sleep();
    this.board = undefined;
  }

  protected override updated(changed: PropertyValues): void {
    if (SETTINGS.some((name) => changed.has(name))) this.load();
    const canvas = this.renderRoot.querySelector('canvas');
    const fresh = canvas && !this.board && this.isConnected;
    if (fresh) this.board = new Board(canvas, this.whileConnected);
    if (!this.snapshot || (this.mode === 'playing' && !changed.has('mode'))) return;
    paintPortraits(this.renderRoot.querySelectorAll('.movers canvas'), this.snapshot);
    this.draw();
  }

  private async settled(): Promise<void> {
    await this.updateComplete;
    await this.loading;
  }

  /** Reads the settings, and shows their game's title card. Only the latest reading counts. */
  private load(): void {
    const { workerSrc: src, difficulty, refill, threads } = this;
    const reuse = threads && threads.src === src;
    const adapting = reuse ? undefined : pageAdapter(src, MoverWorker, createMoverTask);
    const loading: Promise<void> = Promise.all([readCast(this), adapting])
      .then(([cast, adapter]) => {
        if (loading !== this.loading) return;
        if (adapter) {
          void this.live?.sleep();
          this.threads = { src, inline: adapter.kind === 'inline' };
          this.live = new LiveGame(adapter, this.watcher);
        }
        const asked = this.seed ?? '';
        const seed = asked === '' ? undefined : checkWholeNumber('seed', asked, 0, MAX_SEED);
        this.options = { ...cast, difficulty: difficulty || 'normal', refill, seed };
        this.problems = [];
        this.showTitle();
      })
      .catch((error: unknown) => {
        if (loading !== this.loading) return;
        this.options = undefined;
        this.mode = 'title';
        void this.live?.sleep();
        this.fail(error);
      });
    this.loading = loading;
  }

  private showTitle(): void {
    if (this.options) this.live?.reset(this.options);
    this.current = { ...this.current, demo: false };
    this.mode = 'title';
  }

  private begin(demo: boolean): void {
    if (!this.options || !this.isConnected) return;
    const { seed = Math.floor(Math.random() * 1_000_000) } = this.options;
    this.current = { seed, demo };
    this.live?.reset({ ...this.options, seed, autopilot: demo });
    this.resume();
    this.requestUpdate();
    this.emit('start', this.current);
  }

  private resume(): void {
    if (!this.isConnected) return;
    this.live?.run();
    this.mode = 'playing';
    this.problems = [];
    this.announce(words[this.language].ready);
  }

  /** The cabinet takes the focus before the overlay's buttons vanish with it. */
  private focusCabinet(): void {
    const cabinet = this.renderRoot.querySelector<HTMLElement>('.cabinet');
    cabinet?.focus({ preventScroll: true });
    cabinet?.scrollIntoView({ block: 'nearest' });
  }

  private readonly proceed = (): void => {
    if (this.mode === 'playing') return;
    this.focusCabinet();
    if (this.mode === 'paused') this.resume();
    else this.begin(false);
  };

  private readonly toggle = (): void => (this.mode === 'playing' ? this.pause() : this.proceed());

  private readonly steer = (direction: Direction): void => {
    // A player who has just lost is still pressing directions.
    if (this.mode === 'over') return;
    if (this.current.demo) this.showTitle();
    this.proceed();
    this.live?.arbiter.press(direction);
  };

  private readonly controls: Controls = {
    toggle: this.toggle,
    steer: this.steer,
    key: keyListener({ steer: this.steer, toggle: this.toggle, pause: () => this.pause() }),
    swipe: swipeListener((direction) => this.mode === 'playing' && this.steer(direction)),
    choose: (difficulty) => (this.difficulty = difficulty),
    demo: () => {
      this.focusCabinet();
      this.begin(true);
    },
    quit: () => {
      this.focusCabinet();
      this.showTitle();
    },
  };

  private readonly watcher = {
    stepped: (events: readonly GameEvent[], now: Snapshot, before: Snapshot): void => {
      this.board?.note(events, now.frame);
      for (const event of events) {
        const [notes, sentence] = [sounds[event.type], narrate(event, now, this.language)];
        if (notes) this.sound.play(notes);
        if (sentence) this.announce(sentence);
      }
      if (events.length > 0 || statesDiffer(now, before)) this.requestUpdate();
      if (!this.current.demo) this.best = Math.max(this.best, now.score);
      if (events.length > 0) this.emit('change', { events, snapshot: now });
      if (!this.live?.arbiter.over) return;
      const { digest, keys } = this.live.arbiter;
      const { score, level, frame: frames } = now;
      this.live.pause();
      this.mode = 'over';
      this.emit('end', { ...this.current, score, level, frames, digest, keys });
    },
    draw: (): void => this.draw(),
    failed: (error: unknown): void => {
      this.pause();
      this.fail(error);
    },
  };

  private draw(): void {
    if (!this.live) return;
    const { scene } = this.live;
    const ready = this.mode === 'playing' && scene.now.stage === 'ready';
    const caption = ready ? words[this.language].ready.toUpperCase() : undefined;
    this.board?.draw({ ...scene, caption });
  }

  protected override renderGame(): TemplateResult {
    const { language: lang, snapshot: now, mode, best, sound } = this;
    const refused = !now && this.problems.length > 0;
    const facts = { lang, now, mode, best, sound, refused, demo: this.current.demo };
    const settings = { difficulty: this.difficulty || 'normal', inline: !!this.threads?.inline };
    return renderLayout({ ...facts, ...settings }, this.controls);
  }
}
