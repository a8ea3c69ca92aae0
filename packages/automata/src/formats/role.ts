/** Tells ghosts from other automata when nobody says which a file holds. */
import { isMoore } from '../automaton/automaton.ts';
import type { Draft } from '../automaton/draft.ts';
import type { Role } from '../automaton/gate.ts';
import { recognise, signals } from '../automaton/vocabulary.ts';
import { readMoves } from './jflap/labels.ts';

/** What a draft is: what its file declares, or else what its moves and symbols show. */
export function defaultRole(draft: Draft): Role {
  if (draft.role) return draft.role;
  const ghost =
    draft.format === 'jff' ? looksLikeGhost(draft) : draft.states.some((it) => it.moves);
  return ghost ? 'ghost' : 'acceptor';
}

/**
 * Whether a JFLAP drawing is a ghost. Its moves alone do not tell, since any state may be called
 * "left". They do if it has no other result to give, or if most of it is in the game's words.
 */
export function looksLikeGhost(draft: Draft): boolean {
  const { states } = draft;
  const moving = states.filter(({ moves }) => moves?.length).length;
  if (moving === 0) return false;
  if (isMoore(draft)) {
    return states.every(({ output }) => !output || readMoves(output)) && hearsGame(draft);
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
