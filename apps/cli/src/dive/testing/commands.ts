/** The `dive` commands, for the tests that hold every command to bad files and pipes. */

/** A row for each command; `src/testing/commands.ts` explains the keys. */
export const commands = {
  dive: {
    reads: ['--resume'],
    imports: ['--players'],
    writes: ['--save'],
    own: '--players bot:./bot.mjs',
  },
  'dive solve': { flags: '--air 2' },
  'dive review': { args: { file: 'save.json' }, reads: ['file'] },
  'dive simulate': { flags: '--games 1', imports: ['--players'] },
};

/** The arguments and flags whose value is never a path. */
export const notFiles = '--air --cargo --depth --find --games --rules --seed --workers';
