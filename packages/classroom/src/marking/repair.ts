/** Searches for the one edit that makes an acceptor right. */
import type { Draft } from '@fliperama/automata';
import { applyEdit, editsWithin, type Edit } from '@fliperama/automata/editing';
import { acceptsWord, compareLanguages, makeLanguage } from '@fliperama/automata/languages';
import type { Language } from '@fliperama/automata/languages';
import type { TestWord } from '../assignment/assignment.ts';
import { Walker } from './walker.ts';

/** The search is bounded in steps and not in time, so that every machine gives the same marks. */
const MAX_STEPS = 20_000_000;
const MAX_COMPARISONS = 200;

/**
 * The first edit after which `draft` has the key's language. Each is tried on the words that earlier
 * ones failed on, so only a few need a whole comparison. `wrong` is a word that it gets wrong.
 */
export function findRepair(
  draft: Draft,
  key: Language,
  wrong: readonly string[],
  branching: boolean,
): Edit | undefined {
  const walker = new Walker(draft);
  const tests: TestWord[] = [{ word: wrong, accepted: acceptsWord(key, wrong) }];

  function* edits(): Generator<Edit> {
    const visits = walker.visits(wrong);
    for (const toggle of visits.keys()) yield { toggle };
    yield* editsWithin(draft, { visits, branching });
  }

  for (const edit of edits()) {
    if (walker.work > MAX_STEPS || tests.length > MAX_COMPARISONS) return undefined;
    if (tests.some(({ word, accepted }) => walker.accepts(word, edit) !== accepted)) continue;
    const edited = makeLanguage({ ...applyEdit(draft, edit), alphabet: undefined });
    const { counterexample: word, acceptedBy } = compareLanguages(key, edited);
    if (!word) return edit;
    tests.push({ word, accepted: acceptedBy === 'first' });
  }
  return undefined;
}
