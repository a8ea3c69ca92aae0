/** The bots that come with the game. */
import type { DiveAction } from '../game/actions.ts';
import { findOf, isSolvable, positionOf } from '../solver/position.ts';
import { solver } from '../solver/solver.ts';
import type { Bot } from './bot.ts';
import { search } from './expert.ts';
import { CAREFUL, GREEDY, heuristicMove } from './heuristic.ts';

const random: Bot = (_, legal, draw) => legal[Math.floor(draw() * legal.length)] as DiveAction;
const optimal: Bot = (view, legal) => solver().best(positionOf(view), legal, findOf(view));
const expert: Bot = (view, legal, draw) => (isSolvable(view) ? optimal : search)(view, legal, draw);

/** A row of the table of bots. */
interface BuiltInBot {
  readonly play: Bot;
  /** It cannot play under board rules. */
  readonly classicOnly?: boolean;
}

/** By the name that follows `bot:`. Help, errors and menus all follow from this table. */
export const BUILT_IN: ReadonlyMap<string, BuiltInBot> = new Map<string, BuiltInBot>([
  ['random', { play: random }],
  ['careful', { play: (view) => heuristicMove(view, CAREFUL) }],
  ['greedy', { play: (view) => heuristicMove(view, GREEDY) }],
  ['optimal', { play: optimal, classicOnly: true }],
  ['expert', { play: expert }],
]);
