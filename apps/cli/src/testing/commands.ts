/** Every command with every place where it takes a file, and a folder of sound files to give it. */
import { fliperama, folderWith } from '@fliperama/testing/cli';
import { Command } from 'commander';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { games } from '../games.ts';

const tables = readdirSync(join(__dirname, '..'))
  .map((game) => join(__dirname, '..', game, 'testing/commands.ts'))
  .filter(existsSync)
  .map((file) => jest.requireActual(file));

/**
 * The rows of each game's `testing/commands.ts`. `args` and `flags` make a quick run that succeeds.
 * `reads`, `imports` and `writes` name arguments and flags that take a file. `own` gives the command
 * an input, for an output to be aimed at.
 */
export const commands = Object.assign({}, ...tables.map((table) => table.commands));

/** The arguments and flags of command `name` whose value is never a path. */
export const notFilesOf = (name) =>
  tables.find((table) => name in table.commands)?.notFiles.split(' ') ?? [];

/** The commands that do work, by name, as the games declare them. */
export function declaredCommands(lang = 'en') {
  const program = new Command();
  for (const each of games) each.addCommands(program, { lang });
  const walk = (command, name) => [
    ...(command._actionHandler ? [[name, command]] : []),
    ...command.commands.flatMap((child) => walk(child, `${name} ${child.name()}`.trim())),
  ];
  return Object.fromEntries(walk(program, ''));
}

/** `[command, argument or flag]` for each file of a kind: `reads`, `imports` or `writes`. */
export const placesThat = (kind) =>
  Object.entries(commands).flatMap(([name, row]) => (row[kind] ?? []).map((at) => [name, at]));

/** The arguments of a command's quick run, with `file` in `place` and with its `own` input. */
export function lineOf(name, place, file, { withOwn = false } = {}) {
  const { args = {}, flags = '', own } = commands[name];
  const given = Object.entries(args).map(([key, value]) => (key === place ? file : value));
  const value = place === '--players' ? `bot:${file}` : file;
  return [
    ...name.split(' '),
    ...(withOwn ? own.split(' ') : given),
    ...flags.split(' ').filter(Boolean),
    ...(place?.startsWith('--') ? [place, value] : []),
  ];
}

/** What a folder holds: each name with its text. */
export const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { withFileTypes: true }).map((entry) => [
      entry.name,
      entry.isFile() ? readFileSync(join(folder, entry.name), 'utf8') : null,
    ]),
  );

let sound;

/** A new folder with a sound file of each kind, and with `more`. */
export function soundFolder(more = {}) {
  if (!sound) {
    const cwd = folderWith({
      'army.csv': 'name,kind\nAna,green\n',
      'bot.mjs': 'export default (view, legal) => legal[0];',
    });
    fliperama('dive --air 2 --seed 1 --save save.json', { cwd, input: 'search\n' });
    fliperama('pacman simulate --maze compact --seed 1 --threads inline --record replay.json', {
      cwd,
    });
    fliperama('automaton convert red --out ghost.json', { cwd });
    sound = contentsOf(cwd);
  }
  return folderWith({ ...sound, ...more });
}

/**
 * Pairs each row with each case. That is hundreds of processes, so unless `FLIPERAMA_TEST_ALL` is
 * set a row takes one case in `step`, in turns, and every case is still met by several rows.
 */
export function sample(rows, cases, step = 3) {
  const skips = (row, at) => !process.env.FLIPERAMA_TEST_ALL && (row + at) % step !== 0;
  return rows.flatMap((row, index) =>
    cases.filter((_, at) => !skips(index, at)).map((each) => [...row, ...each]),
  );
}
