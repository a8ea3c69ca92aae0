/** The `pacman` commands. */
import { inEveryLang, type Lang } from '@fliperama/common';
import { Option, type Command } from 'commander';
import { symbolsOption } from './ghost-commands.ts';
import {
  addCommand,
  dateOption,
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

/** A few seconds of play, for the help. */
const SAMPLE_CODE =
  'pacman.1.HcwxDoMwDAXQu_zZAxOVfBXEYCU2REqgis1AEXevYH3Du-CqGfwhuEaUbXHwhSY_dfCEtLevpMBMWNbd48Wu-YFczEo6apxgqPgJQlcrtYJNqutNsC7tmcZhIMTRNwcD9x8';

/** What this game adds to the command. */
export const pacman: Game = {
  order: 2,
  menu: [
    {
      label: inEveryLang((each) => help[each].label),
      hint: inEveryLang((each) => help[each].hint),
      args: ['pacman'],
    },
    {
      label: inEveryLang((each) => help[each].dailyLabel),
      hint: inEveryLang((each) => help[each].dailyHint),
      args: ['pacman', 'daily'],
    },
  ],
  records: { game: 'pacman', load: () => import('./scores/records.ts') },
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

    const daily = addCommand(play, lang, {
      usage: 'daily',
      summary: inEveryLang((each) => help[each].daily),
      examples: ['pacman daily', 'pacman daily --date 2026-12-25 --json'],
    });
    daily.addOption(dateOption(lang)).action(load(context, () => import('./scores/daily.ts')));

    const challenge = addCommand(play, lang, {
      usage: 'challenge',
      summary: inEveryLang((each) => help[each].challenge),
      examples: [`pacman challenge ${SAMPLE_CODE}`],
    });
    challenge
      .argument('<link>', say.link)
      .action(load(context, () => import('./scores/challenge.ts')));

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
  command
    .option('--maze <file>', say.maze)
    .option('--ghost <ghost>', say.ghost, (ghost, earlier: string[] = []) => [...earlier, ghost])
    .addOption(new Option('--champions', say.faceChampions).conflicts('ghost'))
    .addOption(symbolsOption(lang))
    .addOption(numberOption('--ghosts <n>', say.ghosts, { min: 0, max: 8, lang }))
    .addOption(
      new Option('--difficulty <level>', say.difficulty)
        .choices(['easy', 'normal', 'hard'])
        .default('normal'),
    )
    .option('--refill', say.refill)
    .addOption(new Option('--tour', say.tour).conflicts('refill'))
    .addOption(seedOption(lang));
  return command.option('--record <file>', say.record).addOption(forceOption(lang));
}
