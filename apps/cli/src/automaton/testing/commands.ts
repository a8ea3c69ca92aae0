/** The `automaton` commands, for the tests that hold every command to bad files and pipes. */
const machine = { args: { file: 'red' }, reads: ['file'] };
const written = { ...machine, writes: ['--out'], own: 'ghost.json' };

/** A row for each command; `src/testing/commands.ts` explains the keys. */
export const commands = {
  'automaton check': machine,
  'automaton run': { args: { file: 'red', word: 'up' }, reads: ['file'] },
  'automaton minimize': written,
  'automaton compare': { args: { first: 'red', second: 'red' }, reads: ['first', 'second'] },
  'automaton convert': written,
  'automaton exercises': {},
};

/** The arguments and flags whose value is never a path. */
export const notFiles = 'word --as --format --symbols';
