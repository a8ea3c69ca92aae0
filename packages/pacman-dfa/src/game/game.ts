/** The state of one game, which frames change in place, and how levels and lives begin. */
import { deriveSeed } from '@fliperama/common';
import { brainOf } from '../ghosts/brain.ts';
import { DOT, boardOf, type Board, type GhostStart } from '../maze/board.ts';
import { NONE, type Heading } from '../maze/direction.ts';
import type { GameEvent, Phase } from './events.ts';
import { CHASE, SCATTER, Ghost } from './ghost.ts';
import { Mover } from './mover.ts';
import { mazeOfLevel, type FullSetup } from './setup.ts';
import type { LevelTuning } from './tuning.ts';

/** Nobody moves except while `playing`. The three before `over` are short pauses. */
export type Stage = 'playing' | 'ready' | 'dying' | 'cleared' | 'over';

/** Everything that changes in a game. */
export class Game {
  readonly setup: FullSetup;
  /** The maze of the current level. */
  board: Board;
  pacman: Mover;
  ghosts: readonly Ghost[];
  /** Pac-Man, then the ghosts: the order of the workers and of their answers. */
  movers: readonly Mover[];
  dots: Uint8Array;
  /** What happened in the latest frame. */
  events: GameEvent[] = [];
  /** The numbers of the current level. */
  pace: LevelTuning;

  /** Whether the autopilot presses the keys. */
  autopilot: boolean;

  frame = 0;
  /** Whether the next frame's symbols are listed, and wait for their answers. */
  asking = false;
  stage: Stage = 'ready';
  /** The frames left of a pause. */
  pause = 0;
  /** The frames played in this life and level. */
  clock = 0;
  /** The key for the next frame, or `NONE`. */
  key: Heading = NONE;
  /** Pac-Man's tile and heading when symbols were last listed, as `tile * 4 + heading`. */
  sighting = NONE;
  score = 0;
  lives: number;
  level = 1;
  dotsLeft = 0;
  dotsEaten = 0;
  /** How many phases have ended, and the frames spent in this one. */
  phaseIndex = 0;
  phaseClock = 0;
  /** The frames left of a fright, and the ghosts eaten in it. */
  fright = 0;
  ghostsEaten = 0;
  /** The frames for which the fruit still shows. */
  fruit = 0;
  /** A running hash of every frame. */
  hash = 0;

  constructor(setup: FullSetup) {
    this.setup = setup;
    this.board = boardOf(setup.maze);
    const { starts } = this.board;
    this.pacman = new Mover(brainOf(setup.pacman));
    this.ghosts = setup.ghosts.map(
      (automaton, at) => new Ghost(brainOf(automaton), starts[at % starts.length] as GhostStart),
    );
    this.movers = [this.pacman, ...this.ghosts];
    this.dots = new Uint8Array(this.board.dots.length);
    this.pace = setup.tuning.levels[0] as LevelTuning;
    this.autopilot = setup.autopilot;
    this.lives = setup.tuning.lives;
    this.startLevel(1);
  }

  /** The phase, which a fright only suspends. */
  get phase(): Phase {
    const scatters = this.phaseIndex < this.pace.phases.length && this.phaseIndex % 2 === 0;
    return scatters ? 'scatter' : 'chase';
  }

  /** The symbol that announces the phase. */
  get phaseSignal(): number {
    return this.phase === 'scatter' ? SCATTER : CHASE;
  }

  /** Takes up the level's maze and speeds, and fills the maze with dots. */
  startLevel(level: number): void {
    const { levels } = this.setup.tuning;
    const maze = mazeOfLevel(this.setup, level);
    if (maze !== this.board.maze) this.moveTo(boardOf(maze));
    this.level = level;
    this.pace = levels[Math.min(level, levels.length) - 1] as LevelTuning;
    for (const tile of this.board.dotTiles) this.dots[tile] = this.freshDot(tile);
    this.dotsLeft = this.board.dotCount;
    this.dotsEaten = 0;
    this.startLife();
  }

  /** Puts everybody back at the start, for the pause before play. */
  startLife(): void {
    this.clock = this.phaseIndex = this.phaseClock = this.fright = this.fruit = 0;
    this.pacman.restart(this.board.pacmanStart);
    const { lone } = this.setup;
    const gap = this.pace.releaseFrames;
    let queue = 0;
    this.ghosts.forEach((ghost, at) => {
      ghost.release(lone ? this.board.loneStart : ghost.start.tile, this.phaseSignal);
      if (lone || !ghost.start.inPen) return;
      ghost.mode = 'waiting';
      ghost.wait = gap * queue++ + Math.floor((gap / 2) * (0.5 + this.luck(at)));
    });
    this.enter('ready');
  }

  /** Begins a pause. */
  enter(stage: 'ready' | 'dying' | 'cleared'): void {
    this.stage = stage;
    this.pause = this.setup.tuning.pauses[stage];
  }

  /** What a tile holds before it is eaten. */
  freshDot(tile: number): number {
    const dot = this.board.dots[tile] as number;
    return this.setup.tuning.energizers ? dot : Math.min(dot, DOT);
  }

  /**
   * A number from 0 up to 1 that depends only on the seed, `purpose` and the moment. With no
   * generator to advance, a replay's keys can stand in for the autopilot without shifting any other draw.
   */
  luck(purpose: number, moment = this.frame): number {
    return deriveSeed(deriveSeed(this.setup.seed, moment), purpose) / 2 ** 32;
  }

  /** An independent copy, to rewind to. Its ghosts may be given other automata. */
  clone(automata = this.setup.ghosts): Game {
    const setup = { ...this.setup, ghosts: automata };
    const copy = new Game(setup);
    const pacman = this.pacman.copyTo(copy.pacman);
    const ghosts = copy.ghosts.map((blank, at) => {
      const { brain } = blank;
      const ghost = (this.ghosts[at] as Ghost).copyTo(blank);
      if (brain !== ghost.brain) ghost.adopt(brain, this.phaseSignal);
      return ghost;
    });
    const own = { dots: this.dots.slice(), events: [...this.events], movers: copy.movers };
    return Object.assign(copy, this, { setup, pacman, ghosts }, own);
  }

  /** Changes to the next maze of a tour, in which each ghost has another home. */
  private moveTo(board: Board): void {
    const { starts, dots } = board;
    this.board = board;
    this.dots = new Uint8Array(dots.length);
    this.ghosts.forEach((ghost, at) => (ghost.start = starts[at % starts.length] as GhostStart));
  }
}
