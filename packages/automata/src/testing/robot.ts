/** A dialect for tests: robots that patrol a grid. */
import { draftOfFile } from '../automaton/draft.ts';
import { makeAutomaton } from '../automaton/validate.ts';
import { parseDraft } from '../formats/read.ts';
import file from './patrol.json' with { type: 'json' };

/** Makes a problem whose message shows its details. */
export const problem = (code, details, place) => ({
  code,
  message: JSON.stringify(details ?? ''),
  ...place,
});

const spellings = new Map([['north', 'up']]);

/** The robots' words and rule. */
export const dialect = {
  name: 'robot',
  symbols: {
    words: ['chase', 'down', 'left', 'right', 'scare', 'scatter', 'tick', 'up'],
    spellings,
  },
  moves: { words: ['up', 'left', 'down', 'right', 'forward'], spellings },
  glyphs: { up: '↑', down: '↓', left: '←', right: '→' },
  staysPut: true,
  recognises: ({ states, transitions }) =>
    states.some((it) => it.moves?.length) &&
    !states.some((it) => it.accepting) &&
    transitions.every((it) => dialect.symbols.words.includes(it.symbol)),
  problem,
};

/** Both roles, by their names. */
export const roles = {
  robot: { dialect, controller: true },
  acceptor: { dialect, controller: false },
};

/** A robot with families of states, placed with care. */
export const patrol = makeAutomaton(draftOfFile(file), roles.robot);

/** Reads and checks a file. */
export function readAutomaton(source, { role = 'robot' } = {}) {
  return makeAutomaton(parseDraft(source, dialect), roles[role]);
}
