/** What the rules refuse, and why. */
import { defineProblems, type Problem } from '@fliperama/common';
import { ruleProblems } from '../words/index.ts';
import { legalActions, mustHoldOn, type DiveAction } from './actions.ts';
import { diverAt, stackHere, type DiveView } from './state.ts';

/** Makes the problems of setting up and playing. */
export const problem = defineProblems(ruleProblems);

/** Why the action is refused, or `undefined` if it is legal. It may be anything at all. */
export function refusal(view: DiveView, action: DiveAction | undefined): Problem | undefined {
  const type = action?.type;
  let offered = false;
  for (const legal of legalActions(view)) {
    if (legal.type !== type) continue;
    if (!('index' in legal) || legal.index === (action as typeof legal).index) return undefined;
    offered = true;
  }
  const phase = view.phase.type;
  const diver = diverAt(view);
  const dropping = phase === 'hunt' && type === 'drop';
  if (phase === 'over') return problem('game-over');
  if (phase === 'find' && type === 'keep') return problem('cargo-full');
  if (dropping && stackHere(view).length > 0) return problem('place-taken');
  if (dropping && mustHoldOn(diver)) return problem('last-treasure');
  if (dropping || offered) return problem('no-such-treasure', diver.cargo.length);
  return problem('not-an-option');
}
