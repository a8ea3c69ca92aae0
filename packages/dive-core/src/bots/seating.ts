/** Which bots may take a seat. */
import { FliperamaError, defineProblems, problemsOf } from '@fliperama/common';
import { botOf } from '../game/seats.ts';
import type { Rules } from '../game/state.ts';
import { seatingProblems } from '../words/index.ts';
import type { Bot } from './bot.ts';
import { BOT_NAMES, CLASSIC_ONLY, type BotName } from './names.ts';

/** Your own bots, by the name that follows `bot:`. */
export type OwnBots = ReadonlyMap<string, Bot>;

const problem = defineProblems(seatingProblems);

/** The built-in bots that play these rules, as seat names. */
export function builtInBots(rules: Rules = 'classic'): string[] {
  const names = BOT_NAMES.filter((name) => plays(name, rules));
  return names.map((name) => `bot:${name}`);
}

/** Refuses a seat's name if no bot of that name plays these rules. */
export function checkBot(name: string, rules: Rules, own?: OwnBots): void {
  const key = botOf(name) ?? '';
  if (own?.has(key)) return;
  const bot = BOT_NAMES.find((each) => each === key);
  if (!bot)
    throw new FliperamaError(problem('unknown-bot', { name, bots: builtInBots().join(', ') }));
  if (!plays(bot, rules)) throw new FliperamaError(problem('classic-only', `bot:${key}`));
}

/** Refuses, before a game starts, every `bot:` seat that could not be played. */
export function checkBots(
  players: readonly string[],
  rules: Rules = 'classic',
  own?: OwnBots,
): void {
  const problems = players.flatMap((name) => {
    try {
      if (botOf(name) !== undefined) checkBot(name, rules, own);
      return [];
    } catch (error) {
      return problemsOf(error);
    }
  });
  if (problems.length > 0) throw new FliperamaError(problems);
}

function plays(bot: BotName, rules: Rules): boolean {
  return rules === 'classic' || !CLASSIC_ONLY.includes(bot);
}
