/**
 * What a hunting ghost hears and where it turns, as tables. They hold no rule of their own: each
 * entry is the answer that the game's code gave about a probe ghost.
 */
import { Game } from '../game/game.ts';
import { CHASE, Ghost } from '../game/ghost.ts';
import { signalGhost } from '../game/signals.ts';
import { makeAutomaton, type Automaton } from '../ghosts/automaton.ts';
import { brainOf } from '../ghosts/brain.ts';
import { moves, signals, type Move } from '../ghosts/vocabulary.ts';
import type { Board, GhostStart } from '../maze/board.ts';
import type { Maze } from '../maze/maze.ts';
import { knownMaze, judgeSetup } from './setup.ts';

/** Up to six symbols in one number, the first in the lowest bits. Each is its index plus 1. */
export type Word = number;

/** The bits of one symbol in a {@link Word}. */
export const SYMBOL_BITS = 5;

/** The length of a state's row of turns: one for each set of exits and each heading. */
const FORKS = 16 * 4;

/** A ghost as a hunt needs it. */
export interface Steering {
  /** Its state once it has heard `chase`. */
  readonly start: number;
  /** At `state * signals.length + signal`, the next state. */
  readonly table: Uint16Array;
  /** For each state, at `exits * 4 + heading`, the way that it goes. */
  readonly turns: readonly Int8Array[];
}

const tables = new WeakMap<Maze, HuntTables>();

/** The tables of a maze, by default the `full` one. They are built once. */
export function huntTablesOf(given?: Maze): HuntTables {
  const maze = knownMaze(given);
  const found = tables.get(maze) ?? new HuntTables(maze);
  tables.set(maze, found);
  return found;
}

/** One maze's tables. A sight is all that a ghost is told of Pac-Man: his distance and bearings. */
export class HuntTables {
  readonly board: Board;
  /** The tiles that Pac-Man can reach, in reading order. */
  readonly field: Int32Array;
  /** The ghost's speed on each tile. */
  readonly speeds: Int32Array;
  /** What it hears on entering each tile: a junction and a mark. */
  readonly landmarks: Int32Array;
  /** Each tile's number on a grid twice as wide, where a difference of two tells both dx and dy. */
  readonly places: Int32Array;
  /** At `centre + places[target] - places[tile]`, the sight of a target from a tile. */
  readonly sights: Uint8Array;
  readonly centre: number;
  /** For each sight, what it hears at the start, after `chase`, and what it hears on a tick. */
  readonly openings: Int32Array;
  readonly ticks: Int32Array;
  /** At `(earlier * ticks.length + sight) * 2`, what it hears of a change; then the same on a tick. */
  readonly changes: Int32Array;

  private readonly game: Game;
  private readonly probe: Ghost;
  /** A tile for each set of exits that the maze has. */
  private readonly forks = new Map<number, number>();
  private readonly turnRows = new Map<number, Int8Array>();

  constructor(maze: Maze) {
    this.game = new Game(judgeSetup(listener([]), { maze }));
    this.probe = this.game.ghosts[0] as Ghost;
    const { board, pace } = this.game;
    const { width, height } = maze;
    this.board = board;
    this.field = Int32Array.from(board.field).sort();
    this.speeds = new Int32Array(width * height);
    this.landmarks = new Int32Array(width * height);
    this.places = new Int32Array(width * height);
    for (const tile of this.field) {
      this.speeds[tile] = board.tunnel[tile] ? pace.slowSpeed : pace.ghostSpeed;
      this.places[tile] = tile + width * (board.y[tile] as number);
      this.forks.set(board.exits[tile] as number, tile);
      this.hear([tile, tile]);
      this.landmarks[tile] = this.hear([tile, tile], { entered: true });
    }

    this.centre = 2 * width * height + width;
    this.sights = new Uint8Array(2 * this.centre);
    const numbers = new Map<Word, number>();
    const examples: Pair[] = [];
    for (let dy = 1 - height; dy < height; dy++) {
      for (let dx = 1 - width; dx < width; dx++) {
        const tile = Math.max(0, -dy) * width + Math.max(0, -dx);
        const pair: Pair = [tile, tile + dy * width + dx];
        const opening = this.hear(pair, { afresh: true });
        if (!numbers.has(opening)) numbers.set(opening, examples.push(pair) - 1);
        this.sights[this.centre + 2 * width * dy + dx] = numbers.get(opening) as number;
      }
    }

    const change = (earlier: Pair, pair: Pair, tick: boolean): Word => {
      this.hear(earlier);
      return this.hear(pair, { tick });
    };
    this.openings = Int32Array.from(numbers.keys(), (word) => word >> SYMBOL_BITS);
    this.ticks = Int32Array.from(examples, (pair) => change(pair, pair, true));
    this.changes = Int32Array.from(
      examples.flatMap((earlier) =>
        examples.flatMap((pair) => [change(earlier, pair, false), change(earlier, pair, true)]),
      ),
    );
  }

  /** The row of {@link Steering.turns} for a state with these moves, as indices into `moves`. */
  turnsOf(list: readonly number[]): Int8Array {
    const key = list.reduce((digits, move) => digits * 8 + move + 1, 0);
    const known = this.turnRows.get(key);
    if (known) return known;
    const brain = brainOf(listener(list.map((move) => moves[move] as Move)));
    const ghost = new Ghost(brain, this.board.starts[0] as GhostStart);
    const row = new Int8Array(FORKS);
    for (const [exits, tile] of this.forks) {
      for (let heading = 0; heading < 4; heading++) {
        ghost.restart(tile);
        ghost.heading = heading;
        ghost.roam(this.board, 0);
        row[exits * 4 + heading] = ghost.turn;
      }
    }
    this.turnRows.set(key, row);
    return row;
  }

  /** The tables of a ghost on this maze. */
  steeringOf(ghost: Automaton): Steering {
    const brain = brainOf(ghost);
    const start = brain.table[ghost.start * signals.length + CHASE] as number;
    return { start, table: brain.table, turns: brain.moves.map((list) => this.turnsOf(list)) };
  }

  /** Places the probe and Pac-Man, and returns what the game then tells the probe. */
  private hear([tile, target]: Pair, { afresh = false, tick = false, entered = false } = {}): Word {
    const { probe, board } = this;
    const { pacman } = this.game;
    pacman.restart(target);
    if (afresh) probe.release(tile, CHASE);
    probe.tile = tile;
    probe.entered = entered;
    probe.sent = 0;
    signalGhost(probe, pacman, board, tick);
    let word = 0;
    for (let at = probe.sent - 1; at >= 0; at--) {
      word = (word << SYMBOL_BITS) | ((probe.mail[at] as number) + 1);
    }
    return word;
  }
}

type Pair = readonly [tile: number, target: number];

/** A ghost of one state that hears every symbol. */
function listener(list: readonly Move[]): Automaton {
  const transitions = signals.map((symbol) => ({ from: 'only', symbol, to: 'only' }));
  const states = [{ name: 'only', moves: list }];
  return makeAutomaton({ name: '', starts: ['only'], states, transitions }, 'ghost');
}
