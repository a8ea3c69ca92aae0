/** Generated machines of up to 12 states, such as a course might draw. */
import fc from 'fast-check';

const BEARINGS = ['up', 'left', 'down', 'right'];
const MOODS = ['hunt', 'flee', 'rest'];
const WORDS = ['waiting', 'for', 'the', 'second', 'coin', 'even', 'number', 'of', 'zeros'];

const namings = {
  short: (at) => `q${at}`,
  sets: (at) => `{${Array.from({ length: 1 + (at % 5) }, (_, step) => `q${at + step}`)}}`,
  long: (at) => [...WORDS.slice(at % 5, (at % 5) + 1 + (at % 6)), at].join('_'),
  families: (at) => `${MOODS[at >> 2]}-${BEARINGS[at % 4]}`,
};

const kinds = [
  { symbols: ['a', 'b'], each: 1 },
  { symbols: ['0', '1', '2', '3', '4'], each: 1 },
  { symbols: ['a', 'b', ''], each: 2 },
  { symbols: ['coin', 'push', 'timeout'], each: 1 },
  { symbols: [...BEARINGS, 'scare', 'chase'], each: 1, ghost: true },
];

/** Each state leads to the next, so all are reached. A ghost's families mostly keep to themselves. */
function build({ size, kind: { symbols, each, ghost }, naming, density, placed, dice }) {
  let thrown = 0;
  const below = (end) => dice[thrown++ % dice.length] % end;
  const names = Array.from({ length: size }, (_, at) => namings[naming](at));
  const states = names.map((name, at) => ({
    name,
    ...(ghost ? { moves: BEARINGS.slice(at % 4) } : { accepting: below(4) === 0 }),
    ...(placed && { x: below(700), y: below(450) }),
  }));
  const transitions = names.flatMap((from, at) =>
    symbols.flatMap((symbol, column) =>
      Array.from({ length: each }, (_, copy) => {
        const kin = ghost && naming === 'families' && column < 4 && names[(at & ~3) + column];
        if (kin) return kin === from ? [] : { from, symbol, to: kin };
        if (column + copy === 0 && at + 1 < size) return { from, symbol, to: names[at + 1] };
        return below(100) < density / each ? { from, symbol, to: names[below(size)] } : [];
      }).flat(),
    ),
  );
  return { name: '', starts: names.slice(0, 1), states, transitions };
}

/** Acceptors, NFAs and ghosts; sparse and dense; with any names; placed carelessly or not at all. */
export const machines = fc
  .noBias(
    fc.record({
      size: fc.integer({ min: 1, max: 12 }),
      kind: fc.constantFrom(...kinds),
      naming: fc.constantFrom('short', ...Object.keys(namings)),
      density: fc.constantFrom(30, 60, 100),
      placed: fc.boolean(),
      dice: fc.noShrink(fc.array(fc.nat(9999), { minLength: 251, maxLength: 251 })),
    }),
  )
  .map(build);
