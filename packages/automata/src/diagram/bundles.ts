/** Decides which transitions share an arrow. Each is in one bundle, and a bundle claims no other. */
import type { Transition } from '../automaton/automaton.ts';
import type { Node } from './diagram.ts';
import { shorten } from './text.ts';

/** States whose names begin alike. */
export interface Family {
  /** Such as `hunt-*`. */
  readonly title: string;
  readonly nodes: readonly Node[];
}

/** Where an arrow begins. */
export type Source =
  | { readonly kind: 'state' }
  | { readonly kind: 'family'; readonly family: Family }
  | { readonly kind: 'any'; readonly except: readonly string[] };

/** The transitions on each of `symbols` from each of `from` to `to`. */
export interface Bundle {
  readonly source: Source;
  readonly from: readonly string[];
  readonly to: string;
  readonly symbols: string[];
}

/** Fewer arrows than this are clearer drawn one by one than as one from "any" state. */
const LEAST_FOR_ANY = 5;
const MOST_EXCEPTIONS = 2;
const MOST_PAIRS = 3;

/** Groups items by a key, in the order of first appearance. */
export function groupBy<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The families that the names suggest, wherever their states stand. */
export function familiesOf(nodes: readonly Node[]): Family[] {
  const families = [...groupBy(nodes, ({ name }) => /^[^-_ ]+[-_ ]/.exec(name)?.[0] ?? '')]
    .filter(([prefix, members]) => prefix && members.length > 1)
    .map(([prefix, members]) => ({ title: `${shorten(prefix)}*`, nodes: members }));
  // Names such as `up-left` pair off every state without grouping any, and boxes would be in the way.
  const paired = families.length * 2 === nodes.length && families.length > MOST_PAIRS;
  return paired && families.every((family) => family.nodes.length === 2) ? [] : families;
}

/** Merges parallel transitions. Given `families`, it also bundles those that share a target. */
export function bundlesOf(
  transitions: readonly Transition[],
  nodes: readonly Node[],
  families?: readonly Family[],
): Bundle[] {
  const bundles = new Map<string, Bundle>();
  for (const alike of groupBy(transitions, (it) => JSON.stringify([it.symbol, it.to])).values()) {
    const { symbol, to } = alike[0] as Transition;
    const left = new Set(alike.map(({ from }) => from));
    const take = (source: Source, from: readonly string[]): void => {
      const key = JSON.stringify([source.kind, from, to]);
      const bundle = bundles.get(key) ?? { source, from, to, symbols: [] };
      bundles.set(key, bundle);
      bundle.symbols.push(symbol);
      for (const name of from) left.delete(name);
    };
    // A loop is always drawn as itself: staying put and having no transition are not the same.
    if (left.has(to)) take({ kind: 'state' }, [to]);
    const except = families && exceptionsTo(left, to, nodes, families);
    if (except) take({ kind: 'any', except }, nodes.map(nameOf).filter(left.has, left));
    for (const family of families ?? []) {
      const from = family.nodes.map(nameOf).filter((name) => name !== to);
      if (from.length > 1 && from.every(left.has, left)) take({ kind: 'family', family }, from);
    }
    for (const name of left) take({ kind: 'state' }, [name]);
  }
  // A textbook lists an arrow's symbols in order, with the empty move last.
  if (!families) for (const { symbols } of bundles.values()) symbols.sort(bySpelling);
  return [...bundles.values()];
}

const bySpelling = (a: string, b: string): number => (b && (!a || a > b) ? 1 : -1);
const nameOf = ({ name }: Node): string => name;

/** If nearly every state is one of `sources`: the few states, or the target's family, that are not. */
function exceptionsTo(
  sources: ReadonlySet<string>,
  to: string,
  nodes: readonly Node[],
  families: readonly Family[],
): string[] | undefined {
  const others = nodes.map(nameOf).filter((name) => name !== to && !sources.has(name));
  if (sources.size < LEAST_FOR_ANY || sources.size < 3 * others.length) return undefined;
  const home = families.find((family) => family.nodes.some(({ name }) => name === to));
  const kin = home?.nodes.map(nameOf) ?? [];
  const strangers = others.filter((name) => !kin.includes(name));
  const whole = home && !kin.some(sources.has, sources);
  const except = whole ? [home.title, ...strangers.map(shorten)] : others.map(shorten);
  return except.length <= MOST_EXCEPTIONS ? except : undefined;
}
