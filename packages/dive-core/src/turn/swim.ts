/** Step 3 of a turn. */
import { drawDice } from '../game/luck.ts';
import { FLOOR } from '../game/sea.ts';
import { diverAt, type DiveView } from '../game/state.ts';
import { nextFreePlace } from '../game/trail.ts';
import { comeAboard } from './come-aboard.ts';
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
  const [returning, roll, weight] = [status === 'returning', dice[0] + dice[1], cargo.length];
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
  let [to, moved] = [from, 0];
  for (; moved < distance; moved++) {
    const next = nextFreePlace(view, to, way);
    if (next === undefined) break;
    to = next;
  }
  return [to, Math.abs(to - from) - moved];
}
