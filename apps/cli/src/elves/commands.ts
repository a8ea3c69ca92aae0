/** The `elves` commands. */
import { inEveryLang, type Catalogue, type Lang } from '@fliperama/common';
import {
  DEFAULT_STRATEGY,
  battleWords,
  builtIns,
  formatNames,
  optionCode,
} from '@fliperama/elf-army/internal';
import type { Command } from 'commander';
import { addCommand, forceOption, load, numberOption, type Game } from '../shell/command.ts';
import { flagWords, menu, summaries } from './words/index.ts';

/** A win of the first mission that is easy to beat. */
const EXAMPLE_CHALLENGE = 'elves.1.q1bKzSwuzszPU7JSMlTSUSrISQQyow10jHQMYmsB';

const summary = (command: keyof (typeof summaries)[Lang]): Catalogue<string> =>
  inEveryLang((lang) => summaries[lang][command]);

/** What this game adds to the command. */
export const elves: Game = {
  order: 4,
  records: { game: 'elves', load: () => import('./missions.ts') },
  menu: [
    {
      label: inEveryLang((lang) => menu[lang].missions.label),
      hint: inEveryLang((lang) => menu[lang].missions.hint),
      args: ['elves', 'mission'],
    },
    {
      label: inEveryLang((lang) => menu[lang].daily.label),
      hint: inEveryLang((lang) => menu[lang].daily.hint),
      args: ['elves', 'daily'],
    },
    {
      label: inEveryLang((lang) => menu[lang].label),
      hint: inEveryLang((lang) => menu[lang].hint),
      args: ['elves', 'play'],
    },
  ],
  addCommands(program, context) {
    const { lang } = context;
    const say = flagWords[lang];
    const formats = formatNames().map((name) => name.toUpperCase());
    const endings = formatNames().map((name) => `.${name}`);
    const strategies = builtIns.map(({ name }) => name);
    const withForces = (command: Command): Command =>
      command.option('--army <file>', say.army(formats)).option('--horde <file|n>', say.horde);
    const withSwitches = (command: Command): Command => {
      for (const { name, option } of builtIns) {
        if (option)
          command.option(
            `--${optionCode(option)}`,
            `${name}: ${battleWords[lang].optionRules[option]}`,
          );
      }
      return command;
    };
    const withBattle = (command: Command): Command =>
      withSwitches(
        withForces(command).option(
          '--strategy <name|file>',
          say.strategy(strategies),
          DEFAULT_STRATEGY,
        ),
      )
        .option('--log <file>', say.log)
        .option('--save-army <file>', say.saveArmy(endings))
        .option('--save-horde <file>', say.saveHorde(endings))
        .addOption(forceOption(lang));

    const group = addCommand(program, lang, {
      usage: 'elves',
      summary: summary('elves'),
      examples: ['elves mission', 'elves daily', 'elves attack', 'elves compare', 'elves play'],
    });

    addCommand(group, lang, {
      usage: 'missions',
      summary: summary('missions'),
      examples: ['elves missions', 'elves missions --json'],
    }).action(load(context, () => import('./missions.ts')));

    addCommand(group, lang, {
      usage: 'mission [id]',
      summary: summary('mission'),
      examples: ['elves mission 1', 'elves mission 1 --plan night-cap,night-last,night-cap'],
    })
      .option('--plan <orders>', say.plan)
      .action(load(context, () => import('./mission.ts')));

    addCommand(group, lang, {
      usage: 'daily',
      summary: summary('daily'),
      examples: ['elves daily', 'elves daily --date 2026-12-25'],
    })
      .option('--date <day>', say.date)
      .action(load(context, () => import('./daily.ts')));

    addCommand(group, lang, {
      usage: 'challenge <link|file>',
      summary: summary('challenge'),
      examples: [`elves challenge ${EXAMPLE_CHALLENGE}`],
    }).action(load(context, () => import('./challenge.ts')));

    const solve = addCommand(group, lang, {
      usage: 'solve',
      summary: summary('solve'),
      examples: ['elves solve --mission 1', 'elves solve --army army.csv --horde 3 --max-lost 0'],
    });
    const count = { min: 0, max: 1_000_000_000, lang };
    withForces(solve.option('--mission <id>', say.mission))
      .addOption(numberOption('--waves <n>', say.mostWaves, { min: 1, max: 1000, lang }))
      .addOption(numberOption('--max-lost <n>', say.maxLost, count))
      .addOption(numberOption('--max-wasted <n>', say.maxWasted, count))
      .action(load(context, () => import('./solve.ts')));

    const attack = addCommand(group, lang, {
      usage: 'attack',
      summary: summary('attack'),
      examples: [
        'elves attack',
        'elves attack --strategy alternating --trim',
        'elves attack --army army.csv --horde 20 --json',
        'elves attack --strategy ./mine.mjs --log shots.csv',
      ],
    });
    withBattle(attack).action(load(context, () => import('./attack.ts')));

    const compare = addCommand(group, lang, {
      usage: 'compare',
      summary: summary('compare'),
      examples: ['elves compare', 'elves compare --army army.csv --trim --strategy ./mine.mjs'],
    });
    withSwitches(withForces(compare))
      .option('--strategy <file>', say.rival, (file, files: string[] = []) => [...files, file])
      .action(load(context, () => import('./compare.ts')));

    const campaign = addCommand(group, lang, {
      usage: 'campaign',
      summary: summary('campaign'),
      examples: [
        'elves campaign',
        'elves campaign --waves 2 --save-army left.csv --save-horde foes.csv',
        'elves campaign --army left.csv --horde foes.csv',
      ],
    });
    withBattle(campaign)
      .addOption(numberOption('--waves <n>', say.waves, { min: 1, max: 1_000_000, lang }))
      .action(load(context, () => import('./campaign.ts')));

    const play = addCommand(group, lang, {
      usage: 'play',
      summary: summary('play'),
      examples: ['elves play', 'elves play --army army.csv --horde 20'],
    });
    withForces(play).action(load(context, () => import('./play.ts')));
  },
};
