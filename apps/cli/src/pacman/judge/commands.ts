/** The commands that judge ghosts: `pacman blind-spots` and `pacman grade`. */
import { inEveryLang } from '@fliperama/common';
import { InvalidArgumentError, type Command } from 'commander';
import { symbolsOption } from '../ghost-commands.ts';
import { addCommand, forceOption, load, numberOption, seedOption } from '../../shell/command.ts';
import type { Context } from '../../shell/context.ts';
import { help, judgeHelp } from '../words/index.ts';

/** Adds both commands under `pacman`. */
export function addJudgeCommands(pacman: Command, context: Context): void {
  const { lang } = context;
  const say = judgeHelp[lang];
  const readTile = (text: string): { x: number; y: number } => {
    const [, x, y] = /^\s*(\d{1,9})\s*,\s*(\d{1,9})\s*$/.exec(text) ?? [];
    if (x === undefined) throw new InvalidArgumentError(say.badTile);
    return { x: Number(x), y: Number(y) };
  };

  addCommand(pacman, lang, {
    usage: 'blind-spots',
    summary: inEveryLang((each) => judgeHelp[each].blindSpots),
    examples: ['pacman blind-spots red', 'pacman blind-spots mine.jff --maze compact --tile 3,5'],
  })
    .argument('[ghost]', say.ghost, 'red')
    .option('--maze <file>', help[lang].maze, 'full')
    .option('--tile <x,y>', say.tile, readTile)
    .addOption(symbolsOption(lang))
    .action(load(context, () => import('./blind-spots.ts')));

  addCommand(pacman, lang, {
    usage: 'grade',
    summary: inEveryLang((each) => judgeHelp[each].grade),
    examples: [
      'pacman grade blue --games 20',
      'pacman grade mine.jff',
      'pacman grade class.zip --csv grades.csv',
    ],
  })
    .argument('[files...]', say.files)
    .addOption(numberOption('--games <n>', say.games, { min: 1, max: 100_000, lang }).default(200))
    .addOption(seedOption(lang).default(1))
    .option('--maze <file>', help[lang].maze, 'full')
    .addOption(symbolsOption(lang))
    .option('--csv <file>', say.csv)
    .addOption(forceOption(lang))
    .addOption(numberOption('--workers <n>', say.workers, { min: 1, max: 64, lang }))
    .action(load(context, () => import('./grade.ts')));
}
