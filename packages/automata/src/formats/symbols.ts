/** Renames symbols, so that a machine drawn over `1` and `2` can hear `right` and `left`. */
import { FliperamaError } from '@fliperama/common';
import type { Draft } from '../automaton/draft.ts';
import { isWord } from '../automaton/automaton.ts';
import { fileProblem as problem } from '../problems.ts';

/** From a symbol as written to its new name. */
export type Renaming = ReadonlyMap<string, string>;

/** Reads a list such as `1=right,2=left`. An old symbol may itself be `,`, `=` or a space. */
export function parseSymbols(text: string): Renaming {
  const renaming = new Map<string, string>();
  const pair = /\s*(\S[^,=]*?|\s)\s*=\s*([^,=\s][^,=]*)(?:,\s*$|,|$)/y;
  do {
    const rest = text.slice(pair.lastIndex);
    const [, from, written] = pair.exec(text) ?? [];
    if (!from || !written || /^,./.test(from))
      throw new FliperamaError(problem('bad-symbols', rest));
    const to = written.trim();
    if ((renaming.get(from) ?? to) !== to) throw new FliperamaError(problem('renamed-twice', from));
    renaming.set(from, to);
  } while (pair.lastIndex < text.length);
  return renaming;
}

/** Reads an alphabet: its characters, as in `ab`, or a list such as `a,b` or `{up, down}`. */
export function parseAlphabet(text: string): string[] {
  const inner = text.trim().replace(/^\{(.+)\}$/s, '$1');
  return [...new Set(/[^,\s][,\s]/.test(inner) ? inner.split(/[,\s]+/).filter(Boolean) : inner)];
}

/** The draft with its symbols renamed, all at once: `a=b,b=a` swaps them. */
export function renameSymbols<Given extends Draft>(
  draft: Given,
  renaming: Renaming | undefined,
): Given {
  if (!renaming?.size) return draft;
  const transitions = draft.transitions.map((transition) => {
    const symbol = renaming.get(transition.symbol);
    return symbol === undefined ? transition : { ...transition, symbol };
  });
  // A word that has been renamed was plainly meant as one symbol.
  const warnings = draft.warnings?.filter(
    ({ code, symbol = '' }) => code !== 'word-label' || !renaming.has(symbol),
  );
  const wordLabels =
    draft.wordLabels &&
    draft.transitions.some(({ symbol }) => !renaming.has(symbol) && isWord(symbol));
  const alphabet = draft.alphabet?.map((symbol) => renaming.get(symbol) ?? symbol);
  return { ...draft, transitions, warnings, wordLabels, ...(alphabet && { alphabet }) };
}
