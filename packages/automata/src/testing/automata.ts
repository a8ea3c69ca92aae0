/** Small automata for tests: written by hand or drawn at random, and followed arrow by arrow. */
import fc from 'fast-check';
import { transitionsOf } from '../automaton/automaton.ts';

/** A draft from texts such as `'a 0 b'`. The first state is the start, and a `*` accepts. */
export function sketch(states, ...arrows) {
  const names = states.split(' ');
  return {
    name: '',
    starts: [names[0].replace('*', '')],
    states: names.map((it) => ({ name: it.replace('*', ''), accepting: it.includes('*') })),
    transitions: arrows
      .map((it) => it.split(' '))
      .map(([from, symbol, to]) => ({ from, symbol, to })),
  };
}

/** Sound drafts, often partial. `names` and `symbols` give lists without repeats. */
export function drafts(names, symbols, state) {
  return fc.tuple(names, symbols).chain(([names, symbols]) => {
    const target = fc.option(fc.constantFrom(...names), { freq: 4 });
    return fc.record({
      name: fc.constant(''),
      starts: fc.tuple(fc.constantFrom(...names)),
      states: fc.tuple(...names.map((name) => state.map((rest) => ({ name, ...rest })))),
      transitions: fc
        .tuple(
          ...names.flatMap((from) =>
            symbols.map((symbol) => target.map((to) => ({ from, symbol, to }))),
          ),
        )
        .map((all) => all.filter(({ to }) => to !== null)),
    });
  });
}

/** All that makes an automaton what it is, in a form that ignores the order of its lists. */
export function essence(automaton) {
  const { name, states, start } = automaton;
  const sorted = (list) => list.map((it) => JSON.stringify(it)).sort();
  return {
    name,
    start: states[start].name,
    states: sorted(states),
    arrows: sorted(transitionsOf(automaton)),
  };
}
