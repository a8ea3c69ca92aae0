import fc from 'fast-check';
import { draftOf } from '../automaton/draft.ts';
import { makeAutomaton } from '../automaton/validate.ts';
import { drafts, sketch } from '../testing/automata.ts';
import { roles } from '../testing/robot.ts';
import { compare } from './compare.ts';
import { equivalentStates, minimize } from './minimize.ts';
import { run } from './run.ts';

const symbols = ['up', 'left', 'tick'];
const state = fc.record({
  accepting: fc.boolean(),
  moves: fc.constantFrom([], ['up'], ['up'], ['up', 'left'], ['left', 'up']),
});
const upTo = (most) =>
  drafts(
    fc.integer({ min: 1, max: most }).map((length) => Array.from({ length }, (_, at) => `q${at}`)),
    fc.subarray(symbols),
    state,
  );
const never = (draft) => ({
  ...draft,
  states: draft.states.map((it) => ({ ...it, accepting: false })),
});
const machines = fc.oneof({ arbitrary: upTo(9), weight: 6 }, upTo(2), upTo(4).map(never));
// Unrelated machines differ at once, so most pairs are a machine and a copy with one arrow changed.
const pairs = fc.oneof(
  fc.tuple(machines, machines),
  ...Array(3).fill(
    fc.tuple(machines, fc.nat(), fc.nat()).map(([draft, which, where]) => {
      const to = draft.states[where % (draft.states.length + 1)]?.name;
      const transitions = draft.transitions
        .map((it, at, all) => (at === which % all.length ? { ...it, to } : it))
        .filter((it) => it.to);
      return [
        draft,
        { ...draft, states: draft.states.toReversed(), transitions: transitions.toReversed() },
      ];
    }),
  ),
);

describe.each(['acceptor', 'robot'])('as %s', (role) => {
  const make = (draft) => makeAutomaton(draft, roles[role]);
  const step = (draft, from, symbol) =>
    draft.transitions.find((it) => it.from === from && it.symbol === symbol)?.to ??
    (role === 'robot' ? from : null);
  const shows = (draft, name) => {
    const found = draft.states.find((it) => it.name === name);
    return role === 'robot' ? (found.moves ?? []).join() : !!found?.accepting;
  };
  const after = (draft, word) =>
    shows(
      draft,
      word.reduce((at, it) => step(draft, at, it), draft.starts[0]),
    );

  /** The length of a shortest input that tells two states apart, by trying every pair of states. */
  function distance(a, b, start = [a.starts[0], b.starts[0]]) {
    const met = new Map([[start.join(), [...start, 0]]]);
    for (const [left, right, length] of met.values()) {
      if (shows(a, left) !== shows(b, right)) return length;
      for (const symbol of symbols) {
        const next = [step(a, left, symbol), step(b, right, symbol)];
        if (!met.has(next.join())) met.set(next.join(), [...next, length + 1]);
      }
    }
    return undefined;
  }

  test('the minimal automaton behaves the same, with one state for each behaviour', () => {
    const property = fc.property(machines, (draft) => {
      const automaton = make(draft);
      const reached = new Set(draft.starts);
      for (const at of reached)
        for (const it of automaton.alphabet) reached.add(step(draft, at, it));
      const distinct = [...reached].filter((one, at, all) =>
        all.slice(0, at).every((other) => distance(draft, draft, [one, other]) !== undefined),
      );
      const minimal = minimize(automaton, roles[role]);
      expect(minimal.states).toHaveLength(distinct.length);
      expect(distance(draft, draftOf(minimal))).toBeUndefined();
      expect(new Set(equivalentStates(automaton, roles[role]).flat())).toEqual(
        new Set([...reached].filter(Boolean)),
      );
    });
    fc.assert(property, { numRuns: 600 });
  });

  test('a counterexample is found whenever there is one, and is a shortest', () => {
    const property = fc.property(pairs, ([a, b]) => {
      const { equivalent, counterexample } = compare(make(a), make(b), roles[role]);
      expect(counterexample?.length).toBe(distance(a, b));
      expect(equivalent).toBe(counterexample === null);
      if (counterexample) expect(after(a, counterexample)).not.toBe(after(b, counterexample));
    });
    fc.assert(property, { numRuns: 1000 });
  });

  test('a run ends where following the arrows does', () => {
    const property = fc.property(machines, fc.array(fc.constantFrom(...symbols)), (draft, word) => {
      const { accepted, moves } = run(make(draft), word, roles[role]);
      expect(role === 'robot' ? moves.join() : accepted).toBe(after(draft, word));
    });
    fc.assert(property);
  });
});

test('large machines need no product and no recursion', () => {
  const ring = (length) => {
    const names = Array.from({ length }, (_, at) => `q${at}`);
    const transitions = names.map((from, at) => ({
      from,
      symbol: 'a',
      to: names[(at + 1) % length],
    }));
    return makeAutomaton({ ...sketch(`${names.join(' ')}*`), transitions }, roles.acceptor);
  };
  expect(minimize(ring(20_000), roles.acceptor).states).toHaveLength(20_000);
  expect(compare(ring(20_000), ring(19_999), roles.acceptor).counterexample).toHaveLength(19_998);
});

test('the dead state takes a name that is free', () => {
  const minimal = minimize(
    makeAutomaton(sketch('dead b*', 'dead 0 b'), roles.acceptor),
    roles.acceptor,
  );
  expect(minimal.states.map(({ name }) => name)).toEqual(['dead', 'b', "dead'"]);
});
