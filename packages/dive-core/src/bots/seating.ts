/** From a seat's name to the bot that plays it. */
import { FliperamaError, problemMaker, problemsOf, quote } from '@fliperama/common';
import { botOf } from '../game/seats.ts';
import type { Rules } from '../game/state.ts';
import type { Bot } from './bot.ts';
import { BUILT_IN } from './built-in.ts';

/** Your own bots, by the name that follows `bot:`. */
export type OwnBots = ReadonlyMap<string, Bot>;

const list = (): string => Array.from(BUILT_IN.keys(), (name) => `bot:${name}`).join(', ');

const problem = problemMaker({
  'unknown-bot': (name: string) => ({
    en: `${quote(name)} is not a bot. The built-in ones are ${list()}.`,
    'pt-BR': `${quote(name)} não é um robô. Os que vêm com o jogo são ${list()}.`,
  }),
  'classic-only': () => ({
    en: 'bot:optimal plays only the classic rules. Under board rules, try bot:expert.',
    'pt-BR': 'bot:optimal só joga com as regras clássicas. No tabuleiro, experimente bot:expert.',
  }),
});

/** The built-in bots that play these rules, as seat names. */
export function builtInBots(rules: Rules = 'classic'): string[] {
  const names = [...BUILT_IN.keys()].filter((name) => plays(name, rules));
  return names.map((name) => `bot:${name}`);
}

/** The bot for a seat's name. Throws if there is none that plays these rules. */
export function botFor(name: string, rules: Rules, own?: OwnBots): Bot {
  const key = botOf(name) ?? '';
  const bot = own?.get(key) ?? BUILT_IN.get(key);
  if (!bot) throw new FliperamaError(problem('unknown-bot', name));
  if (!own?.has(key) && !plays(key, rules)) throw new FliperamaError(problem('classic-only'));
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
  return bot !== 'optimal' || rules === 'classic';
}
