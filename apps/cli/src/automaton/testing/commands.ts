/** The `automaton` commands, for the tests that hold every command to bad files and pipes. */
import { folderMaker } from '@fliperama/testing/cli';

const machine = { args: { file: 'zeros.jff' }, reads: ['file'] };
const written = { ...machine, writes: ['--out'], own: 'zeros.jff' };

/** A row for each command; `Row` in `@fliperama/testing` explains the keys. */
export const commands = {
  'automaton check': machine,
  'automaton run': { args: { file: 'zeros.jff', word: '0' }, reads: ['file', '--words'] },
  'automaton determinize': written,
  'automaton describe': machine,
  'automaton combine': {
    ...written,
    args: { operation: 'union', first: 'zeros.jff', second: 'zeros.jff' },
    own: 'star zeros.jff',
    reads: ['first', 'second'],
  },
  'automaton minimize': written,
  'automaton compare': {
    args: { first: 'zeros.jff', second: 'zeros.jff' },
    reads: ['first', 'second'],
  },
  'automaton convert': written,
};

/** The arguments and flags whose value is never a path. */
export const notFiles =
  'word operation --as --format --symbols --alphabet --allow --first --length';

/** An example that works in an empty folder needs a game's built-in automata. */
export const borrowsExamples = true;

/** Makes a new folder with the files that the rows and the contract test name. */
export const soundFolder = folderMaker({
  'zeros.jff': `<structure><type>fa</type><automaton>
    <state id="0" name="q0"><initial/><final/></state>
    <transition><from>0</from><to>0</to><read>0</read></transition>
  </automaton></structure>`,
});
