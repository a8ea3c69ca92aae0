/** The `elves` commands. */
import type { Catalogue } from '@fliperama/common';
import type { Command } from 'commander';
import { addCommand, load, type Game } from '../shell/command.ts';

const en = {
  army: 'the elves, as a CSV or JSON roster; - is standard input',
  horde: 'the dwarves: a roster, or how many',
  strategy: 'night-cap, night-last or alternating',
  wholeElves: 'night-cap: cap the elves instead of the shots',
  trim: 'alternating: send the largest balanced platoon',
};
const help: Catalogue<typeof en> = {
  en,
  'pt-BR': {
    army: 'os elfos, em CSV ou JSON; - é a entrada padrão',
    horde: 'os anões: um arquivo, ou quantos são',
    strategy: 'night-cap, night-last ou alternating',
    wholeElves: 'night-cap: limita os elfos em vez dos disparos',
    trim: 'alternating: envia o maior pelotão equilibrado',
  },
};

/** What this game adds to the command. */
export const elves: Game = {
  menu: [
    {
      label: { en: 'The elf army', 'pt-BR': 'O exército de elfos' },
      hint: {
        en: 'pick a strategy and attack the dwarves',
        'pt-BR': 'escolha uma estratégia e ataque os anões',
      },
      args: ['elves', 'play'],
    },
  ],
  addCommands(program, context) {
    const { lang } = context;
    const say = help[lang];
    const withForces = (command: Command): Command =>
      command.option('--army <file>', say.army).option('--horde <file|n>', say.horde);

    const group = addCommand(program, lang, {
      usage: 'elves',
      summary: {
        en: 'send an army of elves against a horde of dwarves',
        'pt-BR': 'envia um exército de elfos contra uma horda de anões',
      },
      examples: ['elves attack', 'elves play'],
    });

    const attack = addCommand(group, lang, {
      usage: 'attack',
      summary: {
        en: 'send one wave, and show who shot, who sat out and what is left',
        'pt-BR': 'envia uma onda e mostra quem atirou, quem ficou de fora e o que restou',
      },
      examples: [
        'elves attack',
        'elves attack --strategy alternating --trim',
        'elves attack --army army.csv --horde 20 --json',
      ],
    });
    withForces(attack)
      .option('--strategy <name>', say.strategy, 'night-cap')
      .option('--whole-elves', say.wholeElves)
      .option('--trim', say.trim)
      .action(load(context, () => import('./attack.ts')));

    const play = addCommand(group, lang, {
      usage: 'play',
      summary: {
        en: 'pick a strategy for each wave, until the battle ends',
        'pt-BR': 'escolha a estratégia de cada onda, até a batalha acabar',
      },
      examples: ['elves play', 'elves play --army army.csv --horde 20'],
    });
    withForces(play).action(load(context, () => import('./play.ts')));
  },
};
