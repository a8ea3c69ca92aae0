/** What is asked before a game. An answer of `undefined` means that the input ended. */
import type { DiveOptions, Rules } from '@fliperama/dive-core';
import { builtInBots } from '@fliperama/dive-core/bots';
import {
  DEFAULT_AIR,
  DEFAULT_NAMES,
  MAX_DIVERS,
  MIN_DIVERS,
  RULES,
  checkBots,
  checkNames,
  gameWords,
} from '@fliperama/dive-core/internal';
import type { Context } from '../shell/context.ts';
import { table } from '../shell/layout.ts';
import { textWidth, wrap } from '../shell/wrap.ts';
import { loadBots } from './bots/load.ts';
import type { Lines } from './lines.ts';
import { ask, confirm } from './prompts.ts';
import { SEA_WIDTH, drawSurface } from './sea.ts';
import { ruleLines } from './text.ts';
import { terminalWords } from './words/index.ts';

/** Greets, and asks for the rules and the players. Returns the options with those filled in. */
export async function welcome(
  context: Context,
  lines: Lines,
  options: DiveOptions,
): Promise<DiveOptions | undefined> {
  const { colors, lang, print } = context;
  const say = gameWords[lang];
  if (textWidth() >= SEA_WIDTH)
    print(['', ...drawSurface(say.title.toUpperCase(), colors)].join('\n'));
  print(['', ...wrap(say.tagline, textWidth()), ''].join('\n'));
  const rules = options.rules ?? (await askRules(context, lines));
  const wantsRules =
    rules && (await confirm(context, lines, terminalWords[lang].offerRules, false));
  if (!rules || wantsRules === undefined) return undefined;
  const air = options.air ?? DEFAULT_AIR;
  if (wantsRules) print(['', ...ruleLines(rules, air, context, textWidth()), ''].join('\n'));
  const players = await askPlayers(context, lines, rules, options.seed ?? 0);
  return players && { ...options, rules, players };
}

async function askRules(context: Context, lines: Lines): Promise<Rules | undefined> {
  const { ruleNames, ruleNotes, whichRules } = gameWords[context.lang];
  const rows = RULES.map((rules, at) => [`[${at + 1}] ${ruleNames[rules]}`, ruleNotes[rules]]);
  context.print(table(rows, 'll').join('\n'));
  return ask(context, lines, `${whichRules} [1]`, (answer) => {
    const names = (rules: Rules, at: number): string[] => [`${at + 1}`, rules, ruleNames[rules]];
    const chosen = RULES.find((rules, at) =>
      names(rules, at).some((name) => name.toLowerCase().startsWith(answer.toLowerCase())),
    );
    if (!chosen) throw new Error(terminalWords[context.lang].sayCount(1, RULES.length));
    return chosen;
  });
}

async function askPlayers(
  context: Context,
  lines: Lines,
  rules: Rules,
  seed: number,
): Promise<readonly string[] | undefined> {
  const { lang } = context;
  const say = gameWords[lang];
  const min = MIN_DIVERS[rules];
  const count = await ask(
    context,
    lines,
    `${say.howMany} (${min}–${MAX_DIVERS}) [${min}]`,
    (answer) => {
      const number = /^\d*$/.test(answer) ? Number(answer || min) : 0;
      if (number < min || number > MAX_DIVERS)
        throw new Error(terminalWords[lang].sayCount(min, MAX_DIVERS));
      return number;
    },
  );
  if (count === undefined) return undefined;
  const bots = terminalWords[context.lang].offerBots(builtInBots(rules).join(', '));
  if (count > 1) context.print(wrap(bots, textWidth()).map(context.colors.dim).join('\n'));
  let names: readonly string[] | undefined = [];
  while (names && names.length < count) {
    const taken: readonly string[] = names;
    const offer = DEFAULT_NAMES.find((name) => !taken.includes(name)) ?? '';
    const question = `${say.nameOf(taken.length + 1)} [${offer}]:`;
    names = await ask(context, lines, question, async (answer) => {
      const all = checkNames([...taken, answer || offer]);
      checkBots(all, rules, await loadBots(all, seed));
      return all;
    });
  }
  return names;
}
