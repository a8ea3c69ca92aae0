/** How the bots that come with the game play. */
import type { DiveAction } from '../game/actions.ts';
import { botOf } from '../game/seats.ts';
import type { Rules } from '../game/state.ts';
import { findOf, isSolvable, positionOf } from '../solver/position.ts';
import { solver } from '../solver/solver.ts';
import type { Bot } from './bot.ts';
import { search } from './expert.ts';
import { CAREFUL, GREEDY, heuristicMove } from './heuristic.ts';
import type { BotName } from './names.ts';
import { checkBot, type OwnBots } from './seating.ts';

const random: Bot = (_, legal, draw) => legal[Math.floor(draw() * legal.length)] as DiveAction;
const optimal: Bot = (view, legal) => solver().best(positionOf(view), legal, findOf(view));
const expert: Bot = (view, legal, draw) => (isSolvable(view) ? optimal : search)(view, legal, draw);

/** Each of `BOT_NAMES`. */
export const BUILT_IN: Readonly<Record<BotName, Bot>> = {
  random,
  careful: (view) => heuristicMove(view, CAREFUL),
  greedy: (view) => heuristicMove(view, GREEDY),
  optimal,
  expert,
};

/** The bot for a seat's name. Throws if there is none that plays these rules. */
export function botFor(name: string, rules: Rules, own?: OwnBots): Bot {
  checkBot(name, rules, own);
  const key = botOf(name) ?? '';
  return own?.get(key) ?? BUILT_IN[key as BotName];
}
