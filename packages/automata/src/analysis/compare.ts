/** Whether two automata behave alike, and if not, a shortest input that shows it. */
import type { Automaton } from '../automaton/automaton.ts';
import { behaviourOf, normalize, type Behaviour } from './behaviour.ts';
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

/** Compares two automata over the symbols of both. */
export function compare(first: Automaton, second: Automaton, role: Role = {}): Comparison {
  const [one, other] = onEqualTerms([first, second]).map((it) => normalize(it, role)) as [
    Automaton,
    Automaton,
  ];
  const alphabet = [...new Set([...one.alphabet, ...other.alphabet])];
  const a = behaviourOf(one, role, alphabet);
  const found = firstDifference(a, behaviourOf(other, role, alphabet), alphabet);
  return found
    ? { equivalent: false, counterexample: found.word }
    : { equivalent: true, counterexample: null };
}

/** A behaviour whose states may come to be only as `next` meets them. */
type Walk = Pick<Behaviour, 'start' | 'next'> & { readonly outputs: readonly unknown[] };

/**
 * Hopcroft and Karp's test, breadth first. A pair is skipped if pairs already met link its states:
 * an input that tells them apart does so for one of those no later. So it meets fewer pairs than
 * there are states, and still finds a shortest input. `left` is where that leaves the first.
 */
export function firstDifference(
  a: Walk,
  b: Walk,
  alphabet: readonly string[],
): { word: string[]; left: number } | undefined {
  const link = linker();
  const queue: Pair[] = [];
  // The first machine's states take the even numbers, and the second's the odd ones.
  const isNew = (left: number, right: number): boolean => link(2 * left, 2 * right + 1);
  if (a.outputs[a.start] !== b.outputs[b.start]) return { word: [], left: a.start };
  if (isNew(a.start, b.start)) queue.push({ left: a.start, right: b.start });
  for (const pair of queue) {
    for (let column = 0; column < alphabet.length; column++) {
      const left = a.next(pair.left, column);
      const right = b.next(pair.right, column);
      if (!isNew(left, right)) continue;
      const next: Pair = { left, right, via: [pair, alphabet[column] as string] };
      if (a.outputs[left] !== b.outputs[right]) return { word: wordTo(next), left };
      queue.push(next);
    }
  }
  return undefined;
}

function wordTo(pair: Pair): string[] {
  const symbols: string[] = [];
  for (let { via } = pair; via; via = via[0].via) symbols.push(via[1]);
  return symbols.reverse();
}

/** If one machine reads its labels as characters, the others are read so too. */
export function onEqualTerms(machines: readonly Automaton[]): readonly Automaton[] {
  if (!machines.some(({ wordLabels }) => wordLabels)) return machines;
  return machines.map((machine) => ({ ...machine, wordLabels: true }));
}

/** Union-find. The function joins the sets of two numbers, and says whether they were apart. */
function linker(): (one: number, other: number) => boolean {
  const parents: number[] = [];
  const rootOf = (member: number): number => {
    while (parents.length <= member) parents.push(parents.length);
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
