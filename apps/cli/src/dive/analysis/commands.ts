/** `dive solve`, `dive review` and `dive simulate`. */
import { inEveryLang } from '@fliperama/common';
import { builtInBots } from '@fliperama/dive-core/bots';
import { Option, type Command } from 'commander';
import { addCommand, load, numberOption, seedOption } from '../../shell/command.ts';
import type { Context } from '../../shell/context.ts';
import { analysisHelp } from '../words/index.ts';

/** Adds the three subcommands to `dive`. */
export function addAnalysisCommands(dive: Command, context: Context): void {
  const { lang } = context;
  const help = analysisHelp[lang];
  const number = (key: Exclude<keyof typeof help, 'players'>, min: number, max: number): Option =>
    numberOption(`--${key} <n>`, help[key], { min, max, lang });
  const value = numberOption('--cargo <n>', '', { min: 0, max: 15, lang });
  const values = (text: string): unknown[] =>
    text.trim() ? text.split(',').map((item) => value.parseArg?.(item, 0)) : [];

  addCommand(dive, lang, {
    usage: 'solve',
    summary: inEveryLang((each) => analysisHelp[each].solve),
    examples: [
      'dive solve',
      'dive solve --air 18 --depth 14 --cargo 5,7',
      'dive solve --air 14 --depth 12 --cargo 13 --returning --find 6',
    ],
  })
    .addOption(number('air', 1, 60))
    .addOption(number('depth', 0, 32))
    .option('--cargo <values>', help.cargo, values)
    .option('--returning', help.returning)
    .option('--hunt', help.hunt)
    .addOption(number('find', 0, 15))
    .action(load(context, () => import('./solve.ts')));

  addCommand(dive, lang, {
    usage: 'review <file>',
    summary: inEveryLang((each) => analysisHelp[each].review),
    examples: ['dive --save game.json', 'dive review game.json'],
  }).action(load(context, () => import('./review.ts')));

  addCommand(dive, lang, {
    usage: 'simulate',
    summary: inEveryLang((each) => analysisHelp[each].simulate),
    examples: [
      'dive simulate',
      'dive simulate --players bot:optimal --games 200000',
      'dive simulate --players bot:./mine.mjs,bot:careful --rules board --seed 1',
    ],
  })
    .option('--players <bots>', help.players(builtInBots().join(', ')))
    .addOption(number('games', 1, 1_000_000_000).default(1000))
    .addOption(new Option('--rules <name>', help.rules).choices(['classic', 'board']))
    .addOption(number('air', 1, 60))
    .addOption(seedOption(lang))
    .addOption(number('workers', 1, 64))
    .action(load(context, () => import('../bots/simulate.ts')));
}
