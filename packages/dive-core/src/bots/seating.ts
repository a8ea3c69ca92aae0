/** From a seat's name to the bot that plays it. */
import { FliperamaError, defineProblems, problemsOf } from '@fliperama/common';
import { botOf } from '../game/seats.ts';
import type { Rules } from '../game/state.ts';
import { botProblems } from '../words/index.ts';
import type { Bot } from './bot.ts';
import { BUILT_IN } from './built-in.ts';

/** Your own bots, by the name that follows `bot:`. */
export type OwnBots = ReadonlyMap<string, Bot>;

const problem = defineProblems(botProblems);

/** The built-in bots that play these rules, as seat names. */
export function builtInBots(rules: Rules = 'classic'): string[] {
  const names = [...BUILT_IN.keys()].filter((name) => plays(name, rules));
  return names.map((name) => `bot:${name}`);
}

/** The bot for a seat's name. Throws if there is none that plays these rules. */
export function botFor(name: string, rules: Rules, own?: OwnBots): Bot {
  const key = botOf(name) ?? '';
  const bot = own?.get(key) ?? BUILT_IN.get(key)?.play;
  if (!bot)
    throw new FliperamaError(problem('unknown-bot', { name, bots: builtInBots().join(', ') }));
  if (!own?.has(key) && !plays(key, rules))
    throw new FliperamaError(problem('classic-only', `bot:${key}`));
  return bot;
}

/** Refuses, before a game starts, every `bot:` seat that could not be played. */
export function checkBots(
  players: readonly string[],
  rules: Rules = 'classic',
  own?: OwnBots,
): void {
  const problems = players.flatMap((name) => {
    try {
      if (botOf(name) !== undefined) botFor(name, rules, own);
      return [];
    } catch (error) {
      return problemsOf(error);
    }
  });
  if (problems.length > 0) throw new FliperamaError(problems);
}

function plays(bot: string, rules: Rules): boolean {
  return rules === 'classic' || !BUILT_IN.get(bot)?.classicOnly;
}
