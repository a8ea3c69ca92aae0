/** The `pacman` commands. */
import { inEveryLang, type Lang } from '@fliperama/common';
import { Option, type Command } from 'commander';
import { symbolsOption } from './ghost-commands.ts';
import {
  addCommand,
  forceOption,
  load,
  numberOption,
  seedOption,
  type Game,
} from '../shell/command.ts';
import { addJudgeCommands } from './judge/commands.ts';
import { addSearchCommands } from './search/commands.ts';
import { help } from './words/index.ts';

export { ghosts } from './ghost-commands.ts';

/** What this game adds to the command. */
export const pacman: Game = {
  order: 2,
  menu: [
    {
      label: inEveryLang((each) => help[each].label),
      hint: inEveryLang((each) => help[each].hint),
      args: ['pacman'],
    },
  ],
  addCommands(program, context) {
    const { lang } = context;
    const say = help[lang];
    const play = addCommand(program, lang, {
      usage: 'pacman',
      summary: inEveryLang((each) => help[each].play),
      examples: [
        'pacman',
        'pacman --tour',
        'pacman --difficulty easy --ghosts 2',
        'pacman --maze mine.lay --ghost red --ghost mine.json',
      ],
    });
    addGameOptions(play, lang).action(load(context, () => import('./play.ts')));

    const simulate = addCommand(play, lang, {
      usage: 'simulate',
      summary: inEveryLang((each) => help[each].simulate),
      examples: [
        'pacman simulate --seed 7',
        'pacman simulate --games 100 --difficulty hard --threads inline --json',
      ],
    });
    addGameOptions(simulate, lang)
      .addOption(numberOption('--games <n>', say.games, { min: 1, max: 1e6, lang }).default(1))
      .addOption(
        numberOption('--seconds <n>', say.seconds, { min: 1, max: 86_400, lang }).default(300),
      )
      .addOption(
        new Option('--threads <kind>', say.threads)
          .choices(['workers', 'inline'])
          .default('workers'),
      )
      .action(load(context, () => import('./simulate.ts')));

    addCommand(play, lang, {
      usage: 'replay',
      summary: inEveryLang((each) => help[each].replay),
      examples: [
        'pacman simulate --seed 7 --record best.json',
        'pacman replay best.json',
        'pacman replay best.json --json',
      ],
    })
      .argument('<file>', say.replayFile)
      .action(load(context, () => import('./replay/replay.ts')));
    addJudgeCommands(play, context);
    addSearchCommands(play, context);
  },
};

function addGameOptions(command: Command, lang: Lang): Command {
  const say = help[lang];
  return command
    .option('--maze <file>', say.maze)
    .option('--ghost <ghost>', say.ghost, (ghost, earlier: string[] = []) => [...earlier, ghost])
    .addOption(symbolsOption(lang))
    .addOption(numberOption('--ghosts <n>', say.ghosts, { min: 0, max: 8, lang }))
    .addOption(
      new Option('--difficulty <level>', say.difficulty)
        .choices(['easy', 'normal', 'hard'])
        .default('normal'),
    )
    .option('--refill', say.refill)
    .addOption(new Option('--tour', say.tour).conflicts('refill'))
    .addOption(seedOption(lang))
    .option('--record <file>', say.record)
    .addOption(forceOption(lang));
}
