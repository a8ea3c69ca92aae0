/** Puts the one edit that mends an answer into words. */
import type { Draft } from '@fliperama/automata';
import type { Edit } from '@fliperama/automata/editing';
import type { Problem } from '@fliperama/common';
import { answerProblem as problem } from '../problems.ts';

/** Tells a student the edit. */
export function describeEdit(draft: Draft, { toggle, start, output, remove, add }: Edit): Problem {
  if (start !== undefined) return problem('edit-start', start, { state: start });
  if (output) return problem('edit-moves', output, { state: output.state });
  const { from: state = toggle ?? '', symbol } = remove ?? add ?? {};
  if (remove && add) {
    const code = remove.to === add.to ? 'edit-symbol' : 'edit-target';
    return problem(code, { remove, add }, { state, symbol });
  }
  if (remove) return problem('edit-remove', remove, { state, symbol });
  if (add) return problem('edit-add', add, { state, symbol });
  const accepting = !draft.states.find(({ name }) => name === state)?.accepting;
  return problem('edit-accepting', { state, accepting }, { state });
}
