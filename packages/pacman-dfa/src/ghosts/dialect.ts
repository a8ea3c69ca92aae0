/** What makes an automaton a ghost, in the form that the automata package takes. */
import * as automata from '@fliperama/automata';
import { isMoore, type Dialect, type Draft, type Suggestion } from '@fliperama/automata';
import { readMoves } from '@fliperama/automata/formats';
import { defineProblems } from '@fliperama/common';
import { ghostProblems, spellings as spellingsByLang } from '../words/index.ts';
import { moves, signals, type Move } from './vocabulary.ts';

const spellings = new Map(Object.values(spellingsByLang).flatMap((each) => Object.entries(each)));

/** Makes the problems of ghosts. */
export const ghostProblem = defineProblems(ghostProblems);

/** A ghost is a Moore machine whose outputs are moves, and which stays put on a missing transition. */
export const ghostDialect: Dialect<Move> = {
  name: 'ghost',
  symbols: { words: signals, spellings },
  moves: { words: moves, spellings },
  glyphs: { up: '↑', down: '↓', left: '←', right: '→' },
  staysPut: true,
  recognises: looksLikeGhost,
  problem: ghostProblem,
};

/** A ghost reads only the game's symbols, however they are spelt. An acceptor reads any, as written. */
export type Role = 'ghost' | 'acceptor';

/** A role as the automata package takes it. With none, a writer guesses. */
export function roleOf(role: Role | undefined): automata.Role<Move> {
  return { dialect: ghostDialect, controller: role && role === 'ghost' };
}

/** The known word that `written` means, in any letter case and language. */
export function recognise<Word extends string>(
  written: string,
  words: readonly Word[],
): Word | undefined {
  return automata.recognise(written, { words, spellings });
}

/** The known word, in any language, that is most like `written`. */
export function suggest(written: string, words: readonly string[]): Suggestion {
  return automata.suggest(written, { words, spellings });
}

/**
 * Whether a JFLAP drawing is a ghost. Its moves alone do not tell, since any state may be called
 * "left". They do if it has no other result to give, or if most of it is in the game's words.
 */
function looksLikeGhost(draft: Draft): boolean {
  const { states } = draft;
  const moving = states.filter(({ moves }) => moves?.length).length;
  if (moving === 0) return false;
  if (isMoore(draft)) {
    return (
      states.every(({ output }) => !output || readMoves(output, ghostDialect.moves)) &&
      hearsGame(draft)
    );
  }
  if (!states.some(({ accepting }) => accepting)) return true;
  return moving * 2 > states.length && draft.transitions.length > 0 && hearsGame(draft);
}

/** Whether at least half of the symbols are the game's, which leaves room for a misspelt one. */
function hearsGame({ transitions }: Draft): boolean {
  const symbols = new Set<string>();
  for (const { symbol } of transitions) symbols.add(symbol);
  return [...symbols].filter((it) => recognise(it, signals)).length * 2 >= symbols.size;
}
