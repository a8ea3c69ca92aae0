/** The hunt of `hunt.ts` on tables, a tile at a time where the game goes a frame at a time. */
import { FRAME_RATE, TILE } from '../game/tuning.ts';
import { signals } from '../ghosts/vocabulary.ts';
import { LEFT } from '../maze/direction.ts';
import { SYMBOL_BITS, type HuntTables, type Steering, type Word } from './hunt-tables.ts';
import { BUDGET_FRAMES } from './hunt.ts';

/** The ghost came back to where it had been, so the tile is safe. */
export const REPEATS = -1;
/** The time ran out. A repeat near the end of it may have been missed. */
export const UNFINISHED = -2;

const SYMBOLS = signals.length;
const SYMBOL_MASK = (1 << SYMBOL_BITS) - 1;
const EDGE = TILE / 2;

/**
 * The frame in which the ghost catches a Pac-Man who stands on `target`, or {@link REPEATS}, or
 * {@link UNFINISHED}. As in Brent's algorithm, it keeps one situation to look out for, and keeps
 * each for longer than the last. The `budget` is in frames.
 */
export function fastHunt(
  tables: HuntTables,
  ghost: Steering,
  target: number,
  budget = BUDGET_FRAMES,
): number {
  const { speeds, landmarks, places, sights, ticks, changes } = tables;
  const { exits, next, loneStart } = tables.board;
  const { table, turns } = ghost;
  if (target === loneStart) return 1;
  const origin = tables.centre + (places[target] as number);

  let tile = loneStart;
  let heading = LEFT;
  let offset = 0;
  let frame = 0;
  let tickFrame = FRAME_RATE;
  let sight = sights[origin - (places[tile] as number)] as number;
  let state = readWord(table, ghost.start, tables.openings[sight] as Word);
  let keptPlace = -1;
  let keptState = -1;
  let keptUntil = 5 * FRAME_RATE;

  for (;;) {
    state = readWord(table, state, landmarks[tile] as Word);
    heading = (turns[state] as Int8Array)[(exits[tile] as number) * 4 + heading] as number;
    const speed = speeds[tile] as number;
    const frames = ((EDGE - offset + speed - 1) / speed) | 0;
    frame += frames;
    offset += frames * speed - TILE;
    if (frame > budget) return UNFINISHED;
    tile = next[tile * 4 + heading] as number;
    if (tile === target) return frame;

    const earlier = sight;
    sight = sights[origin - (places[tile] as number)] as number;
    const change = (earlier * ticks.length + sight) * 2;
    if (frame < tickFrame) {
      state = readWord(table, state, changes[change] as Word);
      continue;
    }

    // The tick came on the way across the last tile, or else comes with the news of this one.
    const late = frame - tickFrame;
    if (late > 0) state = readWord(table, state, ticks[earlier] as Word);
    state = readWord(table, state, changes[late > 0 ? change : change + 1] as Word);
    tickFrame += FRAME_RATE;

    const place = (tile * 4 + heading) * TILE + offset + EDGE;
    const timedState = state * FRAME_RATE + late;
    if (place === keptPlace && timedState === keptState) return REPEATS;
    if (frame >= keptUntil) {
      keptPlace = place;
      keptState = timedState;
      keptUntil *= 6;
    }
  }
}

function readWord(table: Uint16Array, state: number, word: Word): number {
  for (; word !== 0; word >>= SYMBOL_BITS) {
    state = table[state * SYMBOLS + (word & SYMBOL_MASK) - 1] as number;
  }
  return state;
}
