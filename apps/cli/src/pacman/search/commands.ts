/** The commands about the best ghosts: `pacman search` and `pacman champions`. */
import { MAX_SEED, inEveryLang } from '@fliperama/common';
import { Option, type Command } from 'commander';
import { addCommand, load, numberOption } from '../../shell/command.ts';
import type { Context } from '../../shell/context.ts';
import { symbolsOption } from '../ghost-commands.ts';
import { help, judgeHelp, searchHelp } from '../words/index.ts';

/** Adds both commands under `pacman`. */
export function addSearchCommands(pacman: Command, context: Context): void {
  const { lang } = context;
  const say = searchHelp[lang];
  addCommand(pacman, lang, {
    usage: 'search',
    summary: inEveryLang((each) => searchHelp[each].search),
    examples: [
      'pacman search --states 2 --goal blind-spots --tries 100 --out quick.json',
      'pacman search --states 4 --goal catch-rate --out hunter.json',
      'pacman search --states 6 --goal both --from mine.jff --out better.jff',
    ],
  })
    .addOption(
      numberOption('--states <n>', say.states, { min: 1, max: 32, lang }).makeOptionMandatory(),
    )
    .addOption(
      new Option('--goal <goal>', say.goal)
        .choices(['blind-spots', 'catch-rate', 'both'])
        .makeOptionMandatory(),
    )
    .option('--from <ghost>', say.from)
    .addOption(symbolsOption(lang))
    .option('--maze <file>', help[lang].maze, 'full')
    .addOption(numberOption('--seed <n>', say.seed, { min: 0, max: MAX_SEED, lang }).default(1))
    .addOption(numberOption('--tries <n>', say.tries, { min: 1, max: 1e9, lang }))
    .requiredOption('--out <file>', say.out)
    .option('--force', say.force)
    .addOption(numberOption('--workers <n>', judgeHelp[lang].workers, { min: 1, max: 64, lang }))
    .action(load(context, () => import('./search.ts')));

  addCommand(pacman, lang, {
    usage: 'champions',
    summary: inEveryLang((each) => searchHelp[each].champions),
    examples: ['pacman champions', 'pacman --ghost champion-catch-4 --ghosts 2'],
  }).action(load(context, () => import('./champions.ts')));
}
