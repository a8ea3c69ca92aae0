/** The `dive` commands, for the tests that hold every command to bad files and pipes. */
import { fliperama, folderMaker } from '@fliperama/testing/cli';

const bots = { imports: ['--players'], modulePrefix: 'bot:', emptyModule: 'not-a-bot' };

/** A row for each command; `Row` in `@fliperama/testing` explains the keys. */
export const commands = {
  dive: {
    reads: ['--resume'],
    ...bots,
    writes: ['--save'],
    own: '--players bot:./bot.mjs',
  },
  'dive daily': { flags: '--date 2026-12-25' },
  'dive challenge': { args: { 'link|file': 'solo.challenge' }, reads: ['link|file'] },
  'dive solve': { flags: '--air 2' },
  'dive review': { args: { file: 'save.json' }, reads: ['file'] },
  'dive simulate': { flags: '--games 1', ...bots },
};

/** The arguments and flags whose value is never a path. */
export const notFiles =
  '--air --assist --cargo --clock --date --depth --find --games --host-on --join --name --rules --seed --workers';

/** Makes a new folder with the files that the rows and the contract test name. */
export const soundFolder = folderMaker(
  {
    'solo.challenge':
      'dive.1.q1YqKs1JLVayUkrOSSwuzkxW0lEqyEmsTC0CikUrOeYlKsXqKCVmFilZmeooFaempihZmeso5eaXgTUZGBoAERgq1QIA',
    'bot.mjs': 'export default (view, legal) => legal[0];',
    'looping-bot.mjs': 'export default () => { console.log("looping"); for (;;); };',
    'looping-module.mjs': 'console.log("looping"); for (;;);',
  },
  (cwd) => fliperama('dive --air 2 --seed 1 --save save.json', { cwd, input: 'search\n' }),
);
