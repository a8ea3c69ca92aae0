/** The `elves` commands, for the tests that hold every command to bad files and pipes. */
const rosters = ['--army', '--horde'];
const battle = {
  reads: rosters,
  imports: ['--strategy'],
  writes: ['--log', '--save-army', '--save-horde'],
  own: '--army army.csv',
};

/** A row for each command; `src/testing/commands.ts` explains the keys. */
export const commands = {
  'elves attack': battle,
  'elves compare': { reads: rosters, imports: ['--strategy'] },
  'elves campaign': battle,
  'elves play': { reads: rosters },
};

/** The arguments and flags whose value is never a path. */
export const notFiles = '--waves';
