/** The `assignment` commands, for the tests that hold every command to bad files and pipes. */
import { folderMaker } from '@fliperama/testing/cli';

const work = { assignment: 'list.yaml', paths: 'ana_q1.txt' };

/** A row for each command; `Row` in `@fliperama/testing` explains the keys. */
export const commands = {
  'assignment new': { args: { file: 'new.yaml' } },
  'assignment check': { args: { assignment: 'list.yaml' }, reads: ['assignment'] },
  'assignment handout': {
    args: { assignment: 'list.yaml' },
    flags: '--out list.html',
    reads: ['assignment'],
    writes: ['--out'],
    own: 'list.yaml',
  },
  'assignment grade': {
    args: work,
    flags: '--workers 1',
    reads: ['assignment'],
    writes: ['--csv'],
    own: 'list.yaml ana_q1.txt',
  },
};

/**
 * The arguments and flags that the contract cannot try alone. A student's bad file is a row and no
 * refusal, a gradebook needs two flags, feedback is a folder, and `new` replaces nothing.
 */
export const notFiles = 'file files paths --from --column --workers --gradebook --out --feedback';

/** Makes a new folder with the files that the rows and the tests name. */
export const soundFolder = folderMaker({
  'list.yaml': `format: fliperama-assignment
version: 1
questions:
  - { id: q1, key: key.txt }
  - { id: q2, accept: [1, 11], reject: [0, ''] }
`,
  'key.txt': 're:a*',
  'ana_q1.txt': 're:(a+aa)*',
});
