/** Step 3 of a turn. */
import { drawDice } from '../game/luck.ts';
import { FLOOR, worth } from '../game/sea.ts';
import { diverAt } from '../game/state.ts';
import { changeDiver, type Draft } from './draft.ts';

/** Where a roll takes a diver: each treasure takes one off it, and no exact roll is needed. */
export function destination(
  from: number,
  returning: boolean,
  roll: number,
  weight: number,
): number {
  const distance = Math.max(0, roll - weight);
  return returning ? Math.max(0, from - distance) : Math.min(FLOOR, from + distance);
}

/** Rolls the dice and moves the diver, who scores on reaching the submarine. */
export function swim(draft: Draft): void {
  const { state, events } = draft;
  const { seat } = state;
  const { depth: from, status, cargo } = diverAt(state);
  const [dice, luck] = drawDice(state.luck);
  const to = destination(from, status === 'returning', dice[0] + dice[1], cargo.length);
  state.luck = luck;
  changeDiver(draft, { depth: to });
  events.push({ type: 'swam', seat, dice, weight: cargo.length, from, to });
  if (to === 0) {
    const score = worth(cargo);
    changeDiver(draft, { status: 'aboard', score });
    events.push({ type: 'boarded', seat, score });
  }
}
