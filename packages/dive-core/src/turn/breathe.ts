/** Step 1 of a turn. */
import { diverAt } from '../game/state.ts';
import type { Draft } from './draft.ts';

/** The shared tank loses one air for each treasure carried, whatever it is worth. */
export function breathe({ state, events }: Draft): void {
  const used = diverAt(state).cargo.length;
  state.air = Math.max(0, state.air - used);
  events.push({ type: 'breathed', seat: state.seat, used, air: state.air });
}
