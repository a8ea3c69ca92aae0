/** The shape of a replay file. Every number has bounds within which the rules are sound. */
import { signals } from '../ghosts/vocabulary.ts';
import type { DraftState } from '@fliperama/automata';
import { MAX_SEED } from '@fliperama/common';
import * as v from 'valibot';
import { FRAME_RATE, TILE, fruits, type FruitKind, type Tuning } from '../game/tuning.ts';
import { MAX_GHOSTS } from '../maze/board.ts';
import { directions, type Direction } from '../maze/direction.ts';
import { MAX_TOUR } from '../maze/tour.ts';
import { MAX_FRAMES } from './limits.ts';

/** An automaton in a replay. States are listed, not keyed, since the digest depends on their order. */
export interface StoredAutomaton {
  readonly name: string;
  readonly start: number;
  readonly alphabet: readonly string[];
  /** `next` has a state, or -1, for each symbol of the alphabet. */
  readonly states: readonly (DraftState & { readonly next: readonly number[] })[];
}

/** A replay file, after its header. */
export interface ReplayFile {
  readonly seed: number;
  readonly frames: number;
  readonly score: number;
  readonly digest: string;
  readonly refill: boolean;
  readonly lone: boolean;
  readonly maze: readonly string[];
  /** The mazes of a tour's later levels. */
  readonly tour?: readonly (readonly string[])[];
  readonly tuning: Tuning;
  /** Each distinct automaton once. `pacman` and `ghosts` are indices into them. */
  readonly automata: readonly StoredAutomaton[];
  readonly pacman: number;
  readonly ghosts: readonly number[];
  readonly keys: readonly (readonly [frame: number, key: Direction])[];
}

/** A value that passes `test`. Valibot's own rules for these would weigh more in a page's script. */
function rule<Value>(expects: string, test: (value: unknown) => boolean): v.GenericSchema<Value> {
  return { ...v.custom<Value>(test), expects };
}

const isWhole = (value: unknown, min: number, max: number): boolean =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

const whole = (min: number, max: number): v.GenericSchema<number> =>
  rule(`${min}…${max}`, (value) => isWhole(value, min, max));

/** A list of `min` to `max` items. */
const list = <Item>(
  item: v.GenericSchema<unknown, Item>,
  min: number,
  max: number,
): v.GenericSchema<unknown, Item[]> => v.pipe(v.array(item), v.minLength(min), v.maxLength(max));

function tuningSchema(): v.GenericSchema<unknown, Tuning> {
  // A step of half a tile could carry a mover past a centre, and so through a wall.
  const speed = whole(0, TILE / 2 - 1);
  const frames = whole(0, MAX_FRAMES);
  const points = whole(0, 1e9);
  const kinds: unknown[] = fruits.map(({ kind }) => kind);
  const level = v.object({
    pacmanSpeed: speed,
    ghostSpeed: speed,
    slowSpeed: speed,
    frightFrames: frames,
    phases: list(frames, 0, 64),
    releaseFrames: frames,
    fruit: v.object({
      kind: rule<FruitKind>(kinds.join(' | '), (it) => kinds.includes(it)),
      points,
    }),
  });
  return v.object({
    levels: list(level, 1, 256),
    lives: whole(1, 99),
    extraLifeScore: points,
    energizers: v.boolean(),
    lateTurn: speed,
    leavingSpeed: speed,
    eatenSpeed: speed,
    reviveFrames: frames,
    warningFrames: frames,
    fruitFrames: frames,
    // A refill visits every dot, which is too much work for every frame.
    refillFrames: whole(FRAME_RATE, MAX_FRAMES),
    pauses: v.object({ ready: frames, dying: frames, cleared: frames }),
  });
}

/** The schema of a stored automaton. */
export function automatonSchema(): v.GenericSchema<unknown, StoredAutomaton> {
  const coordinate = v.optional(rule<number>('number', Number.isFinite));
  const index = (least: number): v.GenericSchema<number> => whole(least, 2 ** 16);
  const state = v.object({
    name: v.string(),
    moves: v.array(v.string()),
    next: list(index(-1), 0, signals.length),
    x: coordinate,
    y: coordinate,
  });
  return v.object({
    name: v.string(),
    start: index(0),
    alphabet: v.array(v.string()),
    states: v.array(state),
  });
}

/** The schema of a file whose header has been accepted. */
export function replaySchema(): v.GenericSchema<unknown, ReplayFile> {
  const automaton = whole(0, MAX_GHOSTS);
  // A tuple's own schema would copy a million pairs, into more memory than there is.
  const press = rule<[number, Direction]>(
    '[frame, "up"]',
    (it) =>
      Array.isArray(it) &&
      it.length === 2 &&
      isWhole(it[0], 0, MAX_FRAMES) &&
      directions.includes(it[1]),
  );
  return v.object({
    seed: whole(0, MAX_SEED),
    frames: whole(0, MAX_FRAMES),
    score: whole(0, Number.MAX_SAFE_INTEGER),
    digest: rule<string>(
      '"00000000"…"ffffffff"',
      (it) => typeof it === 'string' && /^[0-9a-f]{8}$/.test(it),
    ),
    refill: v.boolean(),
    lone: v.boolean(),
    maze: v.array(v.string()),
    tour: v.optional(list(v.array(v.string()), 1, MAX_TOUR)),
    tuning: tuningSchema(),
    automata: list(automatonSchema(), 1, MAX_GHOSTS + 1),
    pacman: automaton,
    ghosts: list(automaton, 0, MAX_GHOSTS),
    keys: v.array(press),
  });
}
