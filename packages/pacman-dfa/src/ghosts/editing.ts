/** What the lab does to a draft because it is a ghost: its moves and symbols, its link and its storage. */
import type { Draft, DraftState } from '@fliperama/automata';
import * as editing from '@fliperama/automata/editing';
import { applyEdit, changeState, type Edit, type StoredWork } from '@fliperama/automata/editing';
import { defineProblems } from '@fliperama/common';
import { keepingProblems } from '../words/index.ts';
import { ghostDialect, recognise } from './dialect.ts';
import { moves, signals } from './vocabulary.ts';

const problem = defineProblems(keepingProblems);

/** A state's moves as the game spells them, each once. An unknown one stays as written. */
export function movesOf(state: DraftState | undefined): string[] {
  return [...new Set(state?.moves?.map((written) => recognise(written, moves) ?? written))];
}

/** Takes a move out of a state's list, or else puts it last. */
export function toggleMove(draft: Draft, name: string, move: string): Draft {
  const listed = movesOf(draft.states.find((state) => state.name === name));
  const others = listed.filter((each) => each !== move);
  const chosen = listed.includes(move) ? others : [...listed, move];
  return changeState(draft, name, { moves: chosen, caption: undefined, output: undefined });
}

/** A symbol as the game spells it, or else as written. */
export function spelling(symbol: string): string {
  return recognise(symbol, signals) ?? symbol;
}

/**
 * Adds a transition on a symbol that `from` does not read yet. For choice it is the first move of
 * `to`, since "he is above, so go up" is what most hunters say.
 */
export function addTransition(draft: Draft, from: string, to: string): Draft {
  const used = draft.transitions.filter((it) => it.from === from).map((it) => spelling(it.symbol));
  const [move] = movesOf(draft.states.find((state) => state.name === to));
  const free = signals.filter((signal) => !used.includes(signal));
  const symbol = free.find((signal) => signal === move) ?? free[0] ?? signals[0];
  return { ...draft, transitions: [...draft.transitions, { from, symbol, to }] };
}

/** Copies the transition at `index` to every other state that does not read its symbol yet. */
export function spreadTransition(draft: Draft, index: number): Draft {
  const model = draft.transitions[index];
  if (!model) return draft;
  const symbol = spelling(model.symbol);
  const readers = draft.transitions.filter((it) => spelling(it.symbol) === symbol);
  // The target needs no loop: with no transition, a ghost stays where it is.
  const done = new Set([model.to, ...readers.map(({ from }) => from)]);
  const copies = draft.states
    .filter(({ name }) => !done.has(name))
    .map(({ name }) => ({ ...model, from: name }));
  return copies.length > 0 ? { ...draft, transitions: [...draft.transitions, ...copies] } : draft;
}

/** Makes an edit that is in the game's spelling to a draft that may be in any. */
export function applyGhostEdit(draft: Draft, { output, remove, ...rest }: Edit): Draft {
  if (output) {
    const changes = { moves: output.moves, caption: undefined, output: undefined };
    return changeState(draft, output.state, changes);
  }
  const transitions = draft.transitions.filter(
    ({ from, symbol }) => from !== remove?.from || spelling(symbol) !== remove.symbol,
  );
  return applyEdit({ ...draft, transitions }, rest);
}

/** The draft with its states apart, and near enough to be seen together. */
export function fitToView(draft: Draft): Draft {
  return editing.fitToView(draft, ghostDialect);
}

/** Writes a ghost, faulty or not, for a link. */
export function makeLinkCode(draft: Draft): string {
  return editing.makeLinkCode(draft, problem);
}

/** Reads what {@link makeLinkCode} wrote. */
export function parseLinkCode(code: string): Draft {
  return editing.parseLinkCode(code, problem);
}

/** Reads the lab's stored work. */
export function parseStoredWork(text: string): StoredWork {
  return editing.parseStoredWork(text, problem);
}
