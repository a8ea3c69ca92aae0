/** Drafts for the diagram's tests. */
import fc from 'fast-check';

/** A draft from states' places and `[from, symbol, to]` triples. It starts at the first state. */
export function draft(places, ...triples) {
  return {
    name: '',
    starts: Object.keys(places).slice(0, 1),
    states: Object.entries(places).map(([name, [x, y]]) => ({ name, x, y })),
    transitions: triples.map(([from, symbol, to]) => ({ from, symbol, to })),
  };
}

/** The same draft with moves, which make it a controller. */
export const steered = (machine) => ({
  ...machine,
  states: machine.states.map((state) => ({ ...state, moves: ['go'] })),
});

/** Unplaced states, each leading to the next. */
export function ring(length) {
  const names = Array.from({ length }, (_, at) => `q${at}`);
  const places = Object.fromEntries(names.map((name) => [name, []]));
  return draft(places, ...names.map((name, at) => [name, 'a', names[(at + 1) % length]]));
}

const NAMES = ['a-1', 'a-2', 'a-3', 'b_1', 'b_2', 'c', '__proto__'];
const name = fc.constantFrom(...NAMES, 'lost');
const fan = fc.tuple(
  fc.oneof(fc.subarray(NAMES), fc.subarray(NAMES, { minLength: 6 })),
  fc.constantFrom('x', 'y', ''),
  name,
);
const place = fc.oneof(
  { arbitrary: fc.constant('usual'), weight: 8 },
  fc.constantFrom([], [0, 0], [110, 0], [-1e9, NaN]),
);

/** Faulty drafts, with families of states and many transitions that share a symbol and a target. */
export const drafts = fc
  .tuple(fc.array(place, { minLength: 7, maxLength: 7 }), fc.array(fan, { maxLength: 5 }))
  .map(([places, fans]) => {
    const placeOf = (at) =>
      places[at] === 'usual' ? [(at % 3) * 150, Math.floor(at / 3) * 200] : places[at];
    return draft(
      Object.fromEntries(NAMES.map((each, at) => [each, placeOf(at)])),
      ...fans.flatMap(([sources, symbol, to]) => sources.map((from) => [from, symbol, to])),
    );
  })
  .map(steered);
