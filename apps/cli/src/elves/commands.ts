/** The `elves` commands. */
import type { Catalogue } from '@fliperama/common';
import type { Command } from 'commander';
import { addCommand, forceOption, load, numberOption, type Game } from '../shell/command.ts';

const en = {
  army: 'the elves, as a CSV or JSON roster; - is standard input',
  horde: 'the dwarves: a roster, or how many',
  strategy: 'night-cap, night-last, alternating, or your own ./file.mjs',
  rival: 'your own ./file.mjs, to stand beside the others; can be repeated',
  log: 'write every shot as CSV; - is standard output',
  saveArmy: 'save what is left of the army, as .csv or .json',
  saveHorde: 'save what is left of the horde, as .csv or .json',
  waves: 'stop after this many waves (1000 unless given)',
  wholeElves: 'night-cap: cap the elves instead of the shots',
  trim: 'alternating: send the largest balanced platoon',
};
const help: Catalogue<typeof en> = {
  en,
  'pt-BR': {
    army: 'os elfos, em CSV ou JSON; - é a entrada padrão',
    horde: 'os anões: um arquivo, ou quantos são',
    strategy: 'night-cap, night-last, alternating ou o seu ./arquivo.mjs',
    rival: 'o seu ./arquivo.mjs, para comparar com as outras; pode repetir',
    log: 'grava cada disparo em CSV; - é a saída padrão',
    saveArmy: 'salva o que restou do exército, em .csv ou .json',
    saveHorde: 'salva o que restou da horda, em .csv ou .json',
    waves: 'para após este número de ondas (1000 se omitido)',
    wholeElves: 'night-cap: limita os elfos em vez dos disparos',
    trim: 'alternating: envia o maior pelotão equilibrado',
  },
};

/** What this game adds to the command. */
export const elves: Game = {
  order: 4,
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
    const withSwitches = (command: Command): Command =>
      command.option('--whole-elves', say.wholeElves).option('--trim', say.trim);
    const withBattle = (command: Command): Command =>
      withSwitches(withForces(command).option('--strategy <name|file>', say.strategy, 'night-cap'))
        .option('--log <file>', say.log)
        .option('--save-army <file>', say.saveArmy)
        .option('--save-horde <file>', say.saveHorde)
        .addOption(forceOption(lang));

    const group = addCommand(program, lang, {
      usage: 'elves',
      summary: {
        en: 'send an army of elves against a horde of dwarves',
        'pt-BR': 'envia um exército de elfos contra uma horda de anões',
      },
      examples: ['elves attack', 'elves compare', 'elves campaign', 'elves play'],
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
        'elves attack --strategy ./mine.mjs --log shots.csv',
      ],
    });
    withBattle(attack).action(load(context, () => import('./attack.ts')));

    const compare = addCommand(group, lang, {
      usage: 'compare',
      summary: {
        en: 'try every strategy on the same battle, and say which is best at what',
        'pt-BR': 'testa cada estratégia na mesma batalha e diz qual é melhor em quê',
      },
      examples: ['elves compare', 'elves compare --army army.csv --trim --strategy ./mine.mjs'],
    });
    withSwitches(withForces(compare))
      .option('--strategy <file>', say.rival, (file, files: string[] = []) => [...files, file])
      .action(load(context, () => import('./compare.ts')));

    const campaign = addCommand(group, lang, {
      usage: 'campaign',
      summary: {
        en: 'send wave after wave, and say why the campaign stopped',
        'pt-BR': 'envia onda após onda e diz por que a campanha parou',
      },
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
      summary: {
        en: 'pick a strategy for each wave, until the battle ends',
        'pt-BR': 'escolha a estratégia de cada onda, até a batalha acabar',
      },
      examples: ['elves play', 'elves play --army army.csv --horde 20'],
    });
    withForces(play).action(load(context, () => import('./play.ts')));
  },
};
