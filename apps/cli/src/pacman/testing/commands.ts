/** The `pacman` commands, for the tests that hold every command to bad files and pipes. */
import { fliperama, folderMaker } from '@fliperama/testing/cli';

const game = { reads: ['--maze', '--ghost'], writes: ['--record'], own: '--ghost ghost.json' };

/** A row for each command; `Row` in `@fliperama/testing` explains the keys. */
export const commands = {
  pacman: { ...game, needsTerminal: true },
  'pacman simulate': { ...game, flags: '--seconds 1 --threads inline' },
  'pacman daily': { flags: '--date 2026-12-25' },
  'pacman challenge': { args: { link: 'friend.challenge' }, reads: ['link'] },
  'pacman replay': { args: { file: 'replay.json' }, reads: ['file'] },
  'pacman blind-spots': { args: { ghost: 'red' }, reads: ['ghost', '--maze'] },
  'pacman search': {
    flags: '--states 4 --goal blind-spots --tries 8 --workers 1 --out found.json',
    reads: ['--from', '--maze'],
    writes: ['--out'],
    own: '--from ghost.json',
    keepsOwnKind: true,
  },
  'pacman champions': {},
  'pacman grade': {
    args: { files: 'red' },
    flags: '--games 1 --workers 1 --maze compact',
    reads: ['files', '--maze'],
    writes: ['--csv'],
    own: 'ghost.json',
    // What a student hands in gets a row, however broken.
    exceptions: {
      files: {
        'empty.json': { status: 0 },
        'binary.json': { status: 0 },
        folder: { status: 0, code: 'no-automaton' },
      },
    },
  },
};

/** The arguments and flags whose value is never a path. */
export const notFiles =
  '--date --difficulty --games --ghosts --goal --seconds --seed --states --symbols --threads --tile --tries --workers';

/** Makes a new folder with the files that the rows and the contract test name. */
export const soundFolder = folderMaker(
  {
    'friend.challenge':
      'pacman.1.HcwxDoMwDAXQu_zZAxOVfBXEYCU2REqgis1AEXevYH3Du-CqGfwhuEaUbXHwhSY_dfCEtLevpMBMWNbd48Wu-YFczEo6apxgqPgJQlcrtYJNqutNsC7tmcZhIMTRNwcD9x8',
  },
  (cwd) => {
    fliperama('pacman simulate --maze compact --seed 1 --threads inline --record replay.json', {
      cwd,
    });
    fliperama('automaton convert red --out ghost.json', { cwd });
  },
);
