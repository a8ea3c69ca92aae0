/** What each choice is worth. */
import type { DiveAction } from '../game/actions.ts';
import type { Position } from './position.ts';
import { asGood, solver, type Prospect } from './solver.ts';

/** One choice, with the score and the chance of getting home that follow from it. */
export interface Hint extends Prospect {
  readonly action: DiveAction;
  /** True for every choice that is as good as any other. */
  readonly best: boolean;
  /** The chance of winning, in an estimate only. Estimates are ranked by it. */
  readonly winChance?: number;
}

/** The exact worth of each action, in their order. */
export function exactHints(at: Position, actions: readonly DiveAction[], find?: number): Hint[] {
  const most = solver().act(at, solver().best(at, actions, find), 'expectedScore', find);
  return actions.map((action) => {
    const expectedScore = solver().act(at, action, 'expectedScore', find);
    const survival = solver().act(at, action, 'survival', find);
    return { action, expectedScore, survival, best: asGood(expectedScore, most) };
  });
}
