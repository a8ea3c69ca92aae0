/** Helps to turn a machine that was drawn for another alphabet into a ghost. */
import { moves, signals, type Signal } from '../ghosts/vocabulary.ts';
import { recognise, suggest } from '../ghosts/dialect.ts';
import type { Draft, DraftState } from '@fliperama/automata';

/** A symbol that ghosts never hear, and the one that its author may have meant. */
export interface ForeignSymbol {
  readonly written: string;
  readonly guess: Signal;
}

/** Shorter symbols, such as `0` or `b`, are no misspelling of anything. */
const SHORTEST_WORD = 3;

/**
 * The first `most` foreign symbols of a draft. One that always leads to a state that goes up is
 * taken for `up`, and a word for the nearest known one; the rest get the symbols left over.
 */
export function foreignSymbols(draft: Draft, most: number = signals.length): ForeignSymbol[] {
  const firstMoves = new Map(draft.states.map((state) => [state.name, firstMove(state)]));
  const leadsTo = new Map<string, string>();
  for (const { symbol, to } of draft.transitions) {
    const move = firstMoves.get(to) ?? '';
    leadsTo.set(symbol, (leadsTo.get(symbol) ?? move) === move ? move : '');
  }
  const spellings = [...leadsTo.keys()];
  const taken = new Set(spellings.map((written) => recognise(written, signals)));
  const foreign = spellings.filter((it) => it !== '' && !recognise(it, signals)).slice(0, most);
  const claim = (guess: Signal | undefined): Signal | undefined => {
    if (taken.has(guess)) return undefined;
    taken.add(guess);
    return guess;
  };
  const word = (written: string): Signal | undefined =>
    written.length < SHORTEST_WORD
      ? undefined
      : recognise(suggest(written, signals).nearest, signals);
  return foreign
    .sort()
    .map((written) => ({ written, guess: claim(recognise(leadsTo.get(written) ?? '', signals)) }))
    .map(({ written, guess }) => ({
      written,
      guess: guess ?? word(written) ?? claim(signals.find((it) => !taken.has(it))) ?? signals[0],
    }));
}

function firstMove({ moves: [written = ''] = [] }: DraftState): string {
  return recognise(written, moves) ?? written;
}
