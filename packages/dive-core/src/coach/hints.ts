/** Hints for any game: exact where the solver applies, and the expert's estimates elsewhere. */
import { randomFor } from '../bots/bot.ts';
import { estimateHints } from '../bots/expert.ts';
import { legalActions } from '../game/actions.ts';
import type { DiveView } from '../game/state.ts';
import { exactHints, type Hint } from '../solver/hints.ts';
import { findOf, isSolvable, positionOf } from '../solver/position.ts';

/** What the choices at hand are worth. */
export interface Hints {
  /** False if these are estimates, which a view has to say. */
  readonly exact: boolean;
  /** One for each legal action, in their order. */
  readonly actions: readonly Hint[];
}

/** Weighs the choices of the diver whose turn it is. The same view always gets the same hints. */
export function hints(view: DiveView): Hints {
  const exact = isSolvable(view);
  const legal = legalActions(view);
  if (legal.length === 0) return { exact, actions: [] };
  const actions = exact
    ? exactHints(positionOf(view), legal, findOf(view))
    : estimateHints(view, legal, randomFor(view, 0));
  return { exact, actions };
}
