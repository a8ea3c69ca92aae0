/** Single edits as data, to be tried one by one: an accepting mark, the start, moves, or one transition. */
import type { Transition } from '../automaton/automaton.ts';
import type { Draft } from '../automaton/draft.ts';

/** One change. A transition is removed, added, or with both replaced. */
export interface Edit {
  /** The state whose accepting mark is put on or taken off. */
  readonly toggle?: string;
  readonly start?: string;
  readonly output?: { readonly state: string; readonly moves: readonly string[] };
  readonly remove?: Transition;
  readonly add?: Transition;
}

/** Where the inputs of interest go. Only an edit there can change their results. */
export interface Reach {
  /** For each state that they visit, the symbols that they have to read next from there. */
  readonly visits: ReadonlyMap<string, ReadonlySet<string>>;
  /** Whether an edit may give a state a second way to go, or an empty move. */
  readonly branching: boolean;
}

/** The edits of the start and of transitions that could change what the inputs do, plainest first. */
export function* editsWithin(draft: Draft, { visits, branching }: Reach): Generator<Edit> {
  const names = draft.states.map(({ name }) => name);
  const leaving = new Map(names.map((name) => [name, [] as Transition[]]));
  for (const transition of draft.transitions) leaving.get(transition.from)?.push(transition);
  const isOpen = (from: string, symbol: string): boolean =>
    branching || !leaving.get(from)?.some((it) => it.symbol === symbol);
  const wanted = [...visits].flatMap(([from, symbols]) =>
    [...symbols, ...(branching ? [''] : [])].map((symbol) => ({ from, symbol })),
  );
  const near = draft.transitions.filter(({ from }) => visits.has(from));

  for (const start of names) if (start !== draft.starts[0]) yield { start };
  for (const remove of near) {
    const symbols = [...(visits.get(remove.from) ?? [])];
    if (remove.symbol && !symbols.some((symbol) => remove.symbol.startsWith(symbol))) continue;
    for (const to of names) if (to !== remove.to) yield { remove, add: { ...remove, to } };
    yield { remove };
  }
  for (const { from, symbol } of wanted) {
    if (isOpen(from, symbol)) for (const to of names) yield { add: { from, symbol, to } };
  }
  const labels = new Set([...wanted, ...draft.transitions].map(({ symbol }) => symbol));
  for (const remove of near) {
    for (const symbol of labels) {
      if (symbol !== remove.symbol && isOpen(remove.from, symbol))
        yield { remove, add: { ...remove, symbol } };
    }
  }
}

/** The draft after an edit. */
export function applyEdit(draft: Draft, { toggle, start, output, remove, add }: Edit): Draft {
  const kept = draft.transitions.filter((transition) => !isSameTransition(transition, remove));
  return {
    ...draft,
    starts: start === undefined ? draft.starts : [start],
    states: draft.states.map((state) => {
      if (state.name === toggle) return { ...state, accepting: !state.accepting };
      return state.name === output?.state ? { ...state, moves: output.moves } : state;
    }),
    transitions: add ? [...kept, add] : kept,
  };
}

/** Whether two transitions are one arrow. A file may hold it twice. */
export function isSameTransition(one: Transition, other?: Transition): boolean {
  return one.from === other?.from && one.to === other.to && one.symbol === other.symbol;
}
