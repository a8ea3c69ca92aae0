/** Step 2 of a turn. */
import type { Diver } from '../game/state.ts';
import { changeDiver, type Draft } from './draft.ts';

/** An empty-handed diver has to go on, and turning back is final. */
export function mayChooseDirection({ status, cargo }: Diver): boolean {
  return status === 'descending' && cargo.length > 0;
}

/** The diver goes on down, or turns back for good. */
export function chooseDirection(draft: Draft, direction: 'down' | 'back'): void {
  if (direction === 'back') changeDiver(draft, { status: 'returning' });
  const type = direction === 'back' ? 'turned-back' : 'went-on';
  draft.events.push({ type, seat: draft.state.seat });
}
