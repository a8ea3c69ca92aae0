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

const summary = (command: keyof (typeof summaries)[Lang]): Catalogue<string> =>
  inEveryLang((lang) => summaries[lang][command]);

/** What this game adds to the command. */
export const elves: Game = {
  order: 4,
  menu: [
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
      examples: ['elves attack', 'elves compare', 'elves campaign', 'elves play'],
    });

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
