/** A machine as a transition table: for one too large to draw, and for readers who cannot see it. */
import type { Draft, DraftState } from '../automaton/draft.ts';
import { groupBy } from './bundles.ts';
import { statesOf } from './nodes.ts';

/** A row for each state, and a column for each symbol. */
export interface TransitionTable {
  readonly states: readonly DraftState[];
  readonly symbols: readonly string[];
  /** The targets in a state's row, by column. A faulty draft may have several in one cell. */
  rowOf(state: string): string[][];
}

/** The table of any draft. Rows are made on demand, since a view shows only a few. */
export function tableOf(draft: Draft): TransitionTable {
  const leaving = groupBy(draft.transitions, ({ from }) => from);
  const symbols = [...new Set(draft.transitions.map(({ symbol }) => symbol))];
  return {
    states: statesOf(draft),
    symbols,
    rowOf(state) {
      const cells = groupBy(leaving.get(state) ?? [], ({ symbol }) => symbol);
      return symbols.map((symbol) => cells.get(symbol)?.map(({ to }) => to) ?? []);
    },
  };
}
