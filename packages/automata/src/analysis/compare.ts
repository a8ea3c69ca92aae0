/** Whether two automata behave alike, and if not, a shortest input that shows it. */
import type { Automaton } from '../automaton/automaton.ts';
import { behaviourOf, normalize } from './behaviour.ts';
import type { Role } from '../automaton/dialect.ts';

/** A counterexample is a shortest input on which they differ. It is empty if they do at the start. */
export type Comparison =
  | { readonly equivalent: true; readonly counterexample: null }
  | { readonly equivalent: false; readonly counterexample: readonly string[] };

/** Where one input leaves both machines, and the last step on the way there. */
interface Pair {
  readonly left: number;
  readonly right: number;
  readonly via?: readonly [Pair, symbol: string];
}

/**
 * Hopcroft and Karp's test, breadth first, over the symbols of both. A pair is skipped if pairs
 * already met link its states: an input that tells them apart does so for one of those no later.
 * So it meets fewer pairs than there are states, and still finds a shortest input.
 */
export function compare(first: Automaton, second: Automaton, role: Role = {}): Comparison {
  const [one, other] = onEqualTerms([first, second]).map((it) => normalize(it, role)) as [
    Automaton,
    Automaton,
  ];
  const alphabet = [...new Set([...one.alphabet, ...other.alphabet])];
  const a = behaviourOf(one, role, alphabet);
  const b = behaviourOf(other, role, alphabet);
  const offset = a.outputs.length;
  const link = linker(offset + b.outputs.length);

  const queue: Pair[] = [{ left: a.start, right: b.start }];
  link(a.start, offset + b.start);
  for (const pair of queue) {
    if (a.outputs[pair.left] !== b.outputs[pair.right]) {
      const symbols: string[] = [];
      for (let { via } = pair; via; via = via[0].via) symbols.push(via[1]);
      return { equivalent: false, counterexample: symbols.reverse() };
    }
    alphabet.forEach((symbol, column) => {
      const left = a.next(pair.left, column);
      const right = b.next(pair.right, column);
      if (link(left, offset + right)) queue.push({ left, right, via: [pair, symbol] });
    });
  }
  return { equivalent: true, counterexample: null };
}

/** If one machine reads its labels as characters, the others are read so too. */
export function onEqualTerms(machines: readonly Automaton[]): readonly Automaton[] {
  if (!machines.some(({ wordLabels }) => wordLabels)) return machines;
  return machines.map((machine) => ({ ...machine, wordLabels: true }));
}

/** Union-find. The function joins the sets of two numbers, and says whether they were apart. */
function linker(size: number): (one: number, other: number) => boolean {
  const parents = Int32Array.from({ length: size }, (_, member) => member);
  const rootOf = (member: number): number => {
    while (parents[member] !== member) {
      member = parents[member] = parents[parents[member] as number] as number;
    }
    return member;
  };
  return (one, other) => {
    const root = rootOf(one);
    const otherRoot = rootOf(other);
    parents[root] = otherRoot;
    return root !== otherRoot;
  };
}
