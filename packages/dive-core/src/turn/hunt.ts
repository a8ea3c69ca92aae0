/** Step 4 of a turn. */
import type { DiveAction } from '../game/actions.ts';
import { drawFind } from '../game/luck.ts';
import { diverAt, stackHere } from '../game/state.ts';
import type { Item } from '../game/treasure.ts';
import { changeDiver, type Draft } from './draft.ts';

type HuntAction = Exclude<DiveAction, { type: 'down' | 'back' }>;

/** Carries out a legal choice of the hunt. A search leaves its find to be decided on. */
export function hunt(draft: Draft, action: HuntAction): void {
  const { state, events } = draft;
  const { seat, phase } = state;
  const { cargo, depth } = diverAt(state);
  const find = phase.type === 'find' ? phase.value : 0;
  switch (action.type) {
    case 'pass':
      events.push({ type: 'passed', seat });
      return;
    case 'drop': {
      const item = cargo[action.index] as Item;
      // A classic treasure is gone, and a face-down one fills the blank.
      if (typeof item === 'number') {
        events.push({ type: 'dropped', seat, value: item });
      } else {
        state.trail = state.trail.with(depth - 1, item);
        events.push({ type: 'put-down', seat, levels: item });
      }
      return changeDiver(draft, { cargo: cargo.toSpliced(action.index, 1) });
    }
    case 'take': {
      const levels = stackHere(state);
      state.trail = state.trail.with(depth - 1, []);
      events.push({ type: 'took', seat, levels });
      return changeDiver(draft, { cargo: [...cargo, levels] });
    }
    case 'search': {
      const [value, luck] = drawFind(state.luck, depth);
      state.luck = luck;
      state.phase = { type: 'find', value };
      events.push({ type: 'found', seat, value });
      return;
    }
    case 'keep':
      events.push({ type: 'kept', seat, value: find });
      return changeDiver(draft, { cargo: [...cargo, find] });
    case 'swap':
      events.push({ type: 'swapped', seat, value: find, givenUp: cargo[action.index] as number });
      return changeDiver(draft, { cargo: [...cargo.toSpliced(action.index, 1), find] });
    case 'leave':
      events.push({ type: 'left', seat, value: find });
      return;
  }
}
