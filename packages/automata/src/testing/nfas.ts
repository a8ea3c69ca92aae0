/** Small NFAs for tests, and the slow, obvious way to run one. */
import fc from 'fast-check';

/** Every word over `a` and `b` up to a length, shortest first. */
export function wordsUpTo(length) {
  const words = [''];
  for (const word of words) if (word.length < length) words.push(`${word}a`, `${word}b`);
  return words;
}

/** Sound drafts with choices, empty moves and JFLAP's labels. Some happen to be DFAs. */
export const nfaDrafts = fc.integer({ min: 1, max: 5 }).chain((size) => {
  const names = Array.from({ length: size }, (_, at) => `q${at}`);
  const state = fc.constantFrom(...names);
  const symbol = fc.constantFrom('a', 'b', 'a', 'b', '', 'ab');
  return fc.record({
    name: fc.constant(''),
    starts: fc.tuple(state),
    states: fc.tuple(
      ...names.map((name) => fc.boolean().map((accepting) => ({ name, accepting }))),
    ),
    transitions: fc.array(fc.record({ from: state, symbol, to: state }), {
      minLength: size,
      maxLength: 3 * size,
      size: 'max',
    }),
    wordLabels: fc.constant(true),
  });
});

/** Tries every path. */
export function slowAccepts(draft, word, state = draft.starts[0], tried = new Set()) {
  if (tried.has(`${state} ${word}`)) return false;
  tried.add(`${state} ${word}`);
  if (word === '' && draft.states.find(({ name }) => name === state).accepting) return true;
  return draft.transitions.some(
    ({ from, symbol, to }) =>
      from === state &&
      word.startsWith(symbol) &&
      slowAccepts(draft, word.slice(symbol.length), to, tried),
  );
}
