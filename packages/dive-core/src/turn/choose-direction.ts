/** Step 2 of a turn. */
import { diverAt, type DiveView } from '../game/state.ts';
import { nextFreePlace } from '../game/trail.ts';
import { changeDiver, type Draft } from './draft.ts';

/** Turning back is final. An empty-handed diver has to go on, unless the trail has no room ahead. */
export function mayChooseDirection(view: DiveView): boolean {
  const { status, cargo, depth } = diverAt(view);
  if (status !== 'descending') return false;
  if (cargo.length > 0) return true;
  return view.rules === 'board' && nextFreePlace(view, depth, 1) === undefined;
}

/** The diver goes on down, or turns back for good. */
export function chooseDirection(draft: Draft, direction: 'down' | 'back'): void {
  if (direction === 'back') changeDiver(draft, { status: 'returning' });
  const type = direction === 'back' ? 'turned-back' : 'went-on';
  draft.events.push({ type, seat: draft.state.seat });
}
