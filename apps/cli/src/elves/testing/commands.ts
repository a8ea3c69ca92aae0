/** The `elves` commands, for the tests that hold every command to bad files and pipes. */
import { folderMaker } from '@fliperama/testing/cli';

const rosters = ['--army', '--horde'];
const strategies = { imports: ['--strategy'], emptyModule: 'no-default-export' };
const battle = {
  reads: rosters,
  ...strategies,
  writes: ['--log', '--save-army', '--save-horde'],
  own: '--army army.csv',
};

/** A row for each command; `Row` in `@fliperama/testing` explains the keys. */
export const commands = {
  'elves attack': battle,
  'elves compare': { reads: rosters, ...strategies },
  'elves campaign': battle,
  'elves play': { reads: rosters },
  'elves missions': {},
  'elves mission': { args: { id: '1' }, flags: '--plan night-last' },
  'elves daily': { flags: '--date 2026-12-25' },
  'elves challenge': { args: { 'link|file': 'won.challenge' }, reads: ['link|file'] },
  'elves solve': { reads: rosters },
};

/** The arguments and flags whose value is never a path. */
export const notFiles = 'id --waves --plan --date --mission --max-lost --max-wasted';

/** Makes a new folder with the files that the rows and the contract test name. */
export const soundFolder = folderMaker({
  'army.csv': 'name,kind\nAna,green\n',
  'won.challenge': 'elves.1.q1bKzSwuzszPU7JSMlTSUSrISQQyow10jHQMYmsB',
  'many.csv': 'name,kind,count\nElf,green,300',
  'endless.csv': 'name,kind,arrows,count\nElf,green,1000000,20000',
  'looping-plan.mjs':
    'export default { name: "loop", plan() { console.log("looping"); for (;;); } };',
});
