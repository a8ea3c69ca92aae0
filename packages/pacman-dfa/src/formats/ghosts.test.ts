import { guessRole } from '@fliperama/automata/formats';
import { automatonNames, namedAutomaton } from '../exercises/index.ts';
import { compare } from '../analysis/index.ts';
import { ghostDialect } from '../ghosts/dialect.ts';
import { parseDraft, readAutomaton, writeJff, writeJson } from './index.ts';

const roleOf = (draft) => (guessRole(draft, ghostDialect).controller ? 'ghost' : 'acceptor');
const idle = {
  name: '',
  starts: ['a'],
  states: [{ name: 'a' }],
  transitions: [{ from: 'a', symbol: 'up', to: 'a' }],
};

/** A file from the insides of its states, of which the first is the start, and `0|a|1` arrows. */
const jff = (type, states, ...arrows) =>
  [
    `<structure><type>${type}</type><automaton>`,
    ...states.map((it, id) => `<state id="${id}">${id ? '' : '<initial/>'}${it}</state>`),
    ...arrows
      .map((it) => it.split('|'))
      .map(
        ([from, read, to]) =>
          `<transition><from>${from}</from><to>${to}</to><read>${read}</read></transition>`,
      ),
    '</automaton></structure>',
  ].join('');
const up = '<label>up</label>';
const final = '<final/>';
const output = (text) => `<output>${text}</output>`;

test.each([
  ['ghost', jff('fa', [up, ''], '0|tick|1')],
  ['ghost', jff('fa', ['<name>Cima</name>', up + final], '0|Perto|1', '1|lnge|0')],
  ['ghost', jff('fa', [up, up], '0|1|1')],
  ['ghost', jff('moore', [output('up'), output('left, down')], '0|tick|1')],
  ['acceptor', jff('fa', [up, up + final], '0|1|1')],
  ['acceptor', jff('fa', [up, final, ''], '0|tick|1')],
  ['acceptor', jff('moore', [output('up'), output('stop')], '0|up|1')],
  ['acceptor', jff('moore', [output('up'), output('down')], '0|1|1')],
  ['ghost', writeJff({ ...idle, role: 'ghost' })],
])('a drawing is taken for a %s (%#)', (role, file) => {
  expect(roleOf(parseDraft(file))).toBe(role);
});

describe.each([writeJson, writeJff])('%p', (write) => {
  test.each(automatonNames)('keeps %s, as a ghost and with no warning', (name) => {
    const ghost = namedAutomaton(name);
    const file = write(ghost);
    const copy = readAutomaton(file);
    expect(copy).toMatchObject({ name: ghost.name, states: ghost.states });
    expect(compare(ghost, copy, 'ghost').equivalent).toBe(true);
    expect(roleOf(parseDraft(file))).toBe('ghost');
    expect(parseDraft(file).warnings ?? []).toEqual([]);
  });
});
