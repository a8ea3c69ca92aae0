/** The `pacman` commands, for the tests that hold every command to bad files and pipes. */
const game = { reads: ['--maze', '--ghost'], writes: ['--record'], own: '--ghost ghost.json' };

/** A row for each command; `src/testing/commands.ts` explains the keys. */
export const commands = {
  pacman: { ...game, needsTerminal: true },
  'pacman simulate': { ...game, flags: '--seconds 1 --threads inline' },
  'pacman replay': { args: { file: 'replay.json' }, reads: ['file'] },
  'pacman blind-spots': { args: { ghost: 'red' }, reads: ['ghost', '--maze'] },
  'pacman grade': {
    args: { files: 'red' },
    flags: '--games 1 --workers 1 --maze compact',
    reads: ['files', '--maze'],
    writes: ['--csv'],
    own: 'ghost.json',
  },
};

/** The arguments and flags whose value is never a path. */
export const notFiles =
  '--difficulty --games --ghosts --seconds --seed --symbols --threads --tile --workers';
