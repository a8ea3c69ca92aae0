/** A closed list of words that may be spelt in several ways, and the search for a misspelt one. */
import { normalizeText } from '@fliperama/common';

/** Words in lower case, whose parts are joined by hyphens. */
export interface Vocabulary<Word extends string = string> {
  readonly words: readonly Word[];
  /** Other spellings of their parts, such as those of another language. */
  readonly spellings?: ReadonlyMap<string, string>;
}

function respell(word: string, { spellings }: Vocabulary): string {
  const parts = normalizeText(word, 'NFKC').trim().toLowerCase().split('-');
  return parts.map((part) => spellings?.get(part) ?? part).join('-');
}

/** The known word that `written` means, in any letter case and spelling. */
export function recognise<Word extends string>(
  written: string,
  vocabulary: Vocabulary<Word> | undefined,
): Word | undefined {
  const word = vocabulary && respell(written, vocabulary);
  return vocabulary?.words.find((each) => each === word);
}

/** A word that is not known, and the known one that is most like it. */
export interface Suggestion {
  readonly written: string;
  readonly nearest: string;
  /** Whether they are so alike that it was probably meant. */
  readonly likely: boolean;
}

/** The known word, in any spelling, that `written` abbreviates or is fewest edits away from. */
export function suggest(written: string, vocabulary: Vocabulary): Suggestion {
  const word = respell(written.slice(0, 30), vocabulary);
  const others = [...(vocabulary.spellings?.keys() ?? [])].filter((it) =>
    recognise(it, vocabulary),
  );
  const candidates = [...vocabulary.words, ...others];
  const distances = candidates.map((candidate) =>
    word.length > 2 && candidate.startsWith(word) ? 0 : editDistance(word, candidate),
  );
  const least = Math.min(...distances);
  const likely = least <= Math.min(word.length / 2, 3);
  return { written, nearest: candidates[distances.indexOf(least)] as string, likely };
}

/** Levenshtein's distance, one row of the table at a time. */
function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (const letter of from) {
    let left = 0;
    row = row.map((above, column, previous) => {
      if (column === 0) return (left = above + 1);
      const diagonal = (previous[column - 1] as number) + Number(letter !== to[column - 1]);
      return (left = Math.min(above + 1, left + 1, diagonal));
    });
  }
  return row[to.length] as number;
}
