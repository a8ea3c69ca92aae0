/** Step 3 of a turn. */
import { drawChip, drawDice } from '../game/luck.ts';
import { FLOOR } from '../game/sea.ts';
import { diverAt, nextFreePlace, valuesSeen, type DiveView } from '../game/state.ts';
import { faceDown, faceUp, worth } from '../game/treasure.ts';
import { changeDiver, type Draft } from './draft.ts';

/** Where a roll takes a classic diver: each treasure takes one off it, and no exact roll is needed. */
export function destination(
  from: number,
  returning: boolean,
  roll: number,
  weight: number,
): number {
  const distance = Math.max(0, roll - weight);
  return returning ? Math.max(0, from - distance) : Math.min(FLOOR, from + distance);
}

/** Rolls the dice and moves the diver, who scores on coming back to the submarine. */
export function swim(draft: Draft): void {
  const { state, events } = draft;
  const { seat } = state;
  const { depth: from, status, cargo } = diverAt(state);
  const [dice, luck] = drawDice(state.luck);
  const returning = status === 'returning';
  const roll = dice[0] + dice[1];
  const weight = cargo.length;
  let to: number;
  if (state.rules === 'board') {
    let jumped: number;
    [to, jumped] = alongTrail(state, from, returning ? -1 : 1, roll - weight);
    events.push({ type: 'swam', seat, dice, weight, from, to, jumped });
  } else {
    to = destination(from, returning, roll, weight);
    events.push({ type: 'swam', seat, dice, weight, from, to });
  }
  state.luck = luck;
  changeDiver(draft, { depth: to });
  if (returning && to === 0) comeAboard(draft);
}

/** Other divers are jumped over for free, and the last free place is as far as anyone goes. */
function alongTrail(
  view: DiveView,
  from: number,
  way: 1 | -1,
  distance: number,
): [to: number, jumped: number] {
  let to = from;
  let moved = 0;
  for (; moved < distance; moved++) {
    const next = nextFreePlace(view, to, way);
    if (next === undefined) break;
    to = next;
  }
  return [to, Math.abs(to - from) - moved];
}

/** The diver is safe, and scores the cargo. */
function comeAboard(draft: Draft): void {
  const { state, events } = draft;
  const { cargo, score, hauls } = diverAt(state);
  const haul = state.rules === 'board' ? turnOver(draft, faceDown(cargo)) : faceUp(cargo);
  const points = worth(haul);
  changeDiver(draft, {
    status: 'aboard',
    cargo: haul,
    score: score + points,
    hauls: [...hauls, haul],
  });
  events.push({ type: 'boarded', seat: state.seat, score: points });
}

function turnOver({ state, events }: Draft, levels: readonly number[]): number[] {
  const seen = valuesSeen(state);
  const values = levels.map((level) => {
    const [value, luck] = drawChip(state.luck, level, seen);
    state.luck = luck;
    seen.push(value);
    return value;
  });
  if (values.length > 0) events.push({ type: 'revealed', seat: state.seat, values });
  return values;
}
