/** The `dive` commands. */
import type { Catalogue } from '@fliperama/common';
import { addCommand, load, numberOption, seedOption, type Game } from '../shell/command.ts';
import { addAnalysisCommands } from './analysis/commands.ts';

const summary: Catalogue<string> = {
  en: 'dive for treasure on one shared air tank',
  'pt-BR': 'mergulhe atrás de tesouros com um só tanque de ar',
};

const help: Catalogue<{ players: string; air: string; answers: string }> = {
  en: {
    players: 'one to six names, such as Ana,Bia, or how many',
    air: 'the air in the tank, from 1 to 60 (default: 25)',
    answers: `Answer with an option's number, or with down, back, search, pass, keep, leave,
drop N or swap N, where N is a place in the cargo. A pipe gives one answer a line.`,
  },
  'pt-BR': {
    players: 'de um a seis nomes, como Ana,Bia, ou quantos são',
    air: 'o ar do tanque, de 1 a 60 (padrão: 25)',
    answers: `Responda com o número da opção ou com descer, voltar, procurar, passar, guardar,
deixar, largar N ou trocar N (N é a posição na carga). Num pipe, uma por linha.`,
  },
};

/** What this game adds to the command. */
export const dive: Game = {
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
      'dive --seed 7 --json < answers.txt',
    ];
    const command = addCommand(program, lang, { usage: 'dive', summary, examples })
      .option('--players <names>', help[lang].players)
      .addOption(numberOption('--air <n>', help[lang].air, { min: 1, max: 60, lang }))
      .addOption(seedOption(lang))
      .addHelpText('after', `\n${help[lang].answers}`)
      .action(load(context, () => import('./play.ts')));
    addAnalysisCommands(command, context);
  },
};
