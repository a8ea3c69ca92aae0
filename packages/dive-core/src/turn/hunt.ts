/** Step 4 of a turn. */
import type { DiveAction } from '../game/actions.ts';
import { drawFind } from '../game/luck.ts';
import { diverAt } from '../game/state.ts';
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
    case 'drop':
      events.push({ type: 'dropped', seat, value: cargo[action.index] as number });
      return changeDiver(draft, { cargo: cargo.toSpliced(action.index, 1) });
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
