/** The `dive` commands. */
import type { Catalogue } from '@fliperama/common';
import {
  addCommand,
  forceOption,
  load,
  numberOption,
  seedOption,
  type Game,
} from '../shell/command.ts';
import { addAnalysisCommands } from './analysis/commands.ts';

const summary: Catalogue<string> = {
  en: 'dive for treasure on one shared air tank',
  'pt-BR': 'mergulhe atrás de tesouros com um só tanque de ar',
};

const help: Catalogue<Record<'players' | 'rules' | 'air' | 'save' | 'resume' | 'answers', string>> =
  {
    en: {
      players: 'one to six names, such as Ana,Bia,bot:careful, or how many',
      rules: 'classic (the default), or board: three dives over face-down chips',
      save: 'write the game to this file after every action',
      resume: 'go on with a saved game, and save back to it',
      air: 'the air in the tank, from 1 to 60 (default: 25)',
      answers: `Answer with an option's number, or with down, back, search, pass, keep, leave,
take, drop N or swap N, where N is a place in the cargo. hint shows what each
choice is worth, and undo takes the last one back. A pipe gives one answer a line.

Bots: bot:random, bot:careful, bot:greedy, bot:optimal (classic rules only),
bot:expert, or your own as bot:./mine.mjs.`,
    },
    'pt-BR': {
      players: 'de um a seis nomes, como Ana,Bia,bot:careful, ou quantos são',
      rules: 'classic (o padrão) ou board: três mergulhos sobre fichas viradas',
      save: 'grava o jogo neste arquivo depois de cada ação',
      resume: 'continua um jogo salvo e volta a gravar nele',
      air: 'o ar do tanque, de 1 a 60 (padrão: 25)',
      answers: `Responda com o número da opção ou com descer, voltar, procurar, passar, guardar,
deixar, pegar, largar N ou trocar N (N é a posição na carga). dica mostra quanto
vale cada opção, e desfazer volta uma escolha. Num pipe, uma resposta por linha.

Robôs: bot:random, bot:careful, bot:greedy, bot:optimal (só nas regras clássicas),
bot:expert ou o seu, como bot:./meu.mjs.`,
    },
  };

/** What this game adds to the command. */
export const dive: Game = {
  order: 1,
  menu: [
    {
      label: { en: 'The Dive', 'pt-BR': 'O Mergulho' },
      hint: {
        en: 'push your luck, 1 to 6 players',
        'pt-BR': 'arrisque a sorte, de 1 a 6 jogadores',
      },
      args: ['dive'],
    },
  ],
  addCommands(program, context) {
    const { lang } = context;
    const examples = [
      'dive',
      'dive --players Ana,Bia --air 30',
      'dive --rules board --players Ana,bot:expert --save game.json',
      'dive --resume game.json',
      'dive --seed 7 --json < answers.txt',
    ];
    const command = addCommand(program, lang, { usage: 'dive', summary, examples })
      .option('--players <names>', help[lang].players)
      .option('--rules <name>', help[lang].rules)
      .addOption(numberOption('--air <n>', help[lang].air, { min: 1, max: 60, lang }))
      .addOption(seedOption(lang))
      .option('--save <file>', help[lang].save)
      .option('--resume <file>', help[lang].resume)
      .addOption(forceOption(lang))
      .addHelpText('after', `\n${help[lang].answers}`)
      .action(load(context, () => import('./play.ts')));
    addAnalysisCommands(command, context);
  },
};
