/** The commands that judge ghosts: `pacman blind-spots` and `pacman grade`. */
import { InvalidArgumentError, type Command } from 'commander';
import { symbolsOption } from '../../automaton/commands.ts';
import { addCommand, forceOption, load, numberOption, seedOption } from '../../shell/command.ts';
import type { Context } from '../../shell/context.ts';
import { help as gameHelp } from '../help.ts';

const en = {
  blindSpots: 'find the tiles where a ghost never catches a Pac-Man who stands still',
  grade: 'grade ghosts: .jff and .json files, or folders and zips of them',
  ghost: 'an automaton file or a built-in ghost',
  files: 'files, folders, zips or built-in ghosts; without any, the four built-in ghosts',
  tile: 'show what the ghost does while he stands there; from 0,0 at the top left',
  badTile: 'Give a column and a row, such as 6,9.',
  games: 'how many games each ghost plays',
  csv: 'also write the results as a spreadsheet',
  workers: 'how many threads, by default one for each core; the results are the same',
};

const ptBR: typeof en = {
  blindSpots: 'encontre as casas em que um fantasma nunca pega um Pac-Man parado',
  grade: 'corrija fantasmas: arquivos .jff e .json, ou pastas e zips com eles',
  ghost: 'um arquivo de autômato ou um fantasma embutido',
  files: 'arquivos, pastas, zips ou fantasmas embutidos; sem nenhum, os quatro embutidos',
  tile: 'mostra o que o fantasma faz com ele parado ali; 0,0 é o canto superior esquerdo',
  badTile: 'Dê uma coluna e uma linha, como 6,9.',
  games: 'quantas partidas cada fantasma joga',
  csv: 'grava também os resultados como planilha',
  workers: 'quantas threads, por padrão uma por núcleo; os resultados são os mesmos',
};

/** Adds both commands under `pacman`. */
export function addJudgeCommands(pacman: Command, context: Context): void {
  const { lang } = context;
  const say = { en, 'pt-BR': ptBR }[lang];
  const readTile = (text: string): { x: number; y: number } => {
    const [, x, y] = /^\s*(\d{1,9})\s*,\s*(\d{1,9})\s*$/.exec(text) ?? [];
    if (x === undefined) throw new InvalidArgumentError(say.badTile);
    return { x: Number(x), y: Number(y) };
  };

  addCommand(pacman, lang, {
    usage: 'blind-spots',
    summary: { en: en.blindSpots, 'pt-BR': ptBR.blindSpots },
    examples: ['pacman blind-spots red', 'pacman blind-spots mine.jff --maze compact --tile 3,5'],
  })
    .argument('[ghost]', say.ghost, 'red')
    .option('--maze <file>', gameHelp[lang].maze, 'full')
    .option('--tile <x,y>', say.tile, readTile)
    .addOption(symbolsOption(lang))
    .action(load(context, () => import('./blind-spots.ts')));

  addCommand(pacman, lang, {
    usage: 'grade',
    summary: { en: en.grade, 'pt-BR': ptBR.grade },
    examples: [
      'pacman grade blue --games 20',
      'pacman grade mine.jff',
      'pacman grade class.zip --csv grades.csv',
    ],
  })
    .argument('[files...]', say.files)
    .addOption(numberOption('--games <n>', say.games, { min: 1, max: 100_000, lang }).default(200))
    .addOption(seedOption(lang).default(1))
    .option('--maze <file>', gameHelp[lang].maze, 'full')
    .addOption(symbolsOption(lang))
    .option('--csv <file>', say.csv)
    .addOption(forceOption(lang))
    .addOption(numberOption('--workers <n>', say.workers, { min: 1, max: 64, lang }))
    .action(load(context, () => import('./grade.ts')));
}
