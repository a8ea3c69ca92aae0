/** The bots that come with the game. */
import type { DiveAction } from '../game/actions.ts';
import { solver } from '../solver/solver.ts';
import { findOf, isSolvable, positionOf } from '../solver/view-of.ts';
import type { Bot } from './bot.ts';
import { search } from './expert.ts';
import { CAREFUL, GREEDY, byHabit } from './habits.ts';

const optimal: Bot = (view, legal) => solver().best(positionOf(view), legal, findOf(view));

/** By the name that follows `bot:`. */
export const BUILT_IN: ReadonlyMap<string, Bot> = new Map<string, Bot>([
  ['random', (_, legal, random) => legal[Math.floor(random() * legal.length)] as DiveAction],
  ['careful', (view) => byHabit(view, CAREFUL)],
  ['greedy', (view) => byHabit(view, GREEDY)],
  ['optimal', optimal],
  ['expert', (view, legal, random) => (isSolvable(view) ? optimal : search)(view, legal, random)],
]);
