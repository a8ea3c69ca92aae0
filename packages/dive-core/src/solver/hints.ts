/** What each choice is worth. */
import type { DiveAction } from '../game/actions.ts';
import { FLOOR } from '../game/sea.ts';
import type { Position } from './position.ts';
import { asGood, solver, type Prospect } from './solver.ts';

/** One choice, with the score and the chance of getting home that follow from it. */
export interface Hint extends Prospect {
  readonly action: DiveAction;
  /** True for every choice that is as good as any other, unless it only puts the game off. */
  readonly best: boolean;
  /** The chance of winning, in an estimate only. Estimates are ranked by it. */
  readonly winChance?: number;
}

/** The exact worth of each action, in their order. */
export function exactHints(at: Position, actions: readonly DiveAction[], find?: number): Hint[] {
  const chosen = solver().best(at, actions, find);
  const most = solver().act(at, chosen, 'expectedScore', find);
  // Waiting empty-handed on the floor is free, so it ties with the best move and never ends.
  const canStall = at.depth === FLOOR && at.cargo.length === 0;
  return actions.map((action) => {
    const expectedScore = solver().act(at, action, 'expectedScore', find);
    const survival = solver().act(at, action, 'survival', find);
    const best = canStall ? action === chosen : asGood(expectedScore, most);
    return { action, expectedScore, survival, best };
  });
}
