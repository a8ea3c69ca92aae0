/** `dive solve`, `dive review` and `dive simulate`. */
import type { Catalogue } from '@fliperama/common';
import { Option, type Command } from 'commander';
import { addCommand, load, numberOption, seedOption } from '../../shell/command.ts';
import type { Context } from '../../shell/context.ts';

const help = {
  solve: {
    en: 'show the best solo play from any position, exactly',
    'pt-BR': 'mostra a melhor jogada individual em qualquer posição, com exatidão',
  },
  review: {
    en: 'judge each decision of a saved solo game, and tell luck from mistakes',
    'pt-BR': 'avalia cada decisão de um jogo individual salvo e separa a sorte dos erros',
  },
  simulate: { en: 'play a tournament between bots', 'pt-BR': 'disputa um torneio entre robôs' },
  air: {
    en: 'the air in the tank, from 1 to 60 (default: 25)',
    'pt-BR': 'o ar do tanque, de 1 a 60 (padrão: 25)',
  },
  depth: {
    en: 'from 0, the submarine, to 32 (default: 0)',
    'pt-BR': 'de 0, o submarino, a 32 (padrão: 0)',
  },
  cargo: {
    en: 'the values of up to four treasures, such as 5,7',
    'pt-BR': 'os valores de até quatro tesouros, como 5,7',
  },
  returning: { en: 'the diver has turned back', 'pt-BR': 'o mergulhador já está voltando' },
  hunt: {
    en: 'solve the hunt, after breathing and swimming',
    'pt-BR': 'resolve a busca, depois de respirar e nadar',
  },
  find: {
    en: 'solve whether to keep a find of this value',
    'pt-BR': 'resolve se vale guardar um achado com este valor',
  },
  players: {
    en: 'one to six of bot:random, bot:careful, bot:greedy, bot:optimal, bot:expert and bot:./mine.mjs (default: bot:careful,bot:greedy)',
    'pt-BR':
      'de um a seis entre bot:random, bot:careful, bot:greedy, bot:optimal, bot:expert e bot:./meu.mjs (padrão: bot:careful,bot:greedy)',
  },
  games: { en: 'how many games to play', 'pt-BR': 'quantas partidas jogar' },
  rules: { en: 'the rule set (default: classic)', 'pt-BR': 'as regras (padrão: classic)' },
  workers: {
    en: 'how many threads; the result is the same (default: one for each core, up to 8)',
    'pt-BR': 'quantas threads; o resultado é o mesmo (padrão: uma por núcleo, até 8)',
  },
} satisfies Record<string, Catalogue<string>>;

/** Adds the three subcommands to `dive`. */
export function addAnalysisCommands(dive: Command, context: Context): void {
  const { lang } = context;
  const number = (key: keyof typeof help, min: number, max: number): Option =>
    numberOption(`--${key} <n>`, help[key][lang], { min, max, lang });
  const value = numberOption('--cargo <n>', '', { min: 0, max: 15, lang });
  const values = (text: string): unknown[] =>
    text.trim() ? text.split(',').map((item) => value.parseArg?.(item, 0)) : [];

  addCommand(dive, lang, {
    usage: 'solve',
    summary: help.solve,
    examples: [
      'dive solve',
      'dive solve --air 18 --depth 14 --cargo 5,7',
      'dive solve --air 14 --depth 12 --cargo 13 --returning --find 6',
    ],
  })
    .addOption(number('air', 1, 60))
    .addOption(number('depth', 0, 32))
    .option('--cargo <values>', help.cargo[lang], values)
    .option('--returning', help.returning[lang])
    .option('--hunt', help.hunt[lang])
    .addOption(number('find', 0, 15))
    .action(load(context, () => import('./solve.ts')));

  addCommand(dive, lang, {
    usage: 'review <file>',
    summary: help.review,
    examples: ['dive --save game.json', 'dive review game.json'],
  }).action(load(context, () => import('./review.ts')));

  addCommand(dive, lang, {
    usage: 'simulate',
    summary: help.simulate,
    examples: [
      'dive simulate',
      'dive simulate --players bot:optimal --games 200000',
      'dive simulate --players bot:./mine.mjs,bot:careful --rules board --seed 1',
    ],
  })
    .option('--players <bots>', help.players[lang])
    .addOption(number('games', 1, 1_000_000_000).default(1000))
    .addOption(new Option('--rules <name>', help.rules[lang]).choices(['classic', 'board']))
    .addOption(number('air', 1, 60))
    .addOption(seedOption(lang))
    .addOption(number('workers', 1, 64))
    .action(load(context, () => import('../bots/simulate.ts')));
}
