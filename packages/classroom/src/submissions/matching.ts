/** Tells which question a file answers, by the id that its name ends with. */
import { normalizeText } from '@fliperama/common';
import { ownerOf } from './platforms.ts';

/** All that matching needs of a question. */
export interface Named {
  readonly id: string;
  readonly aliases: readonly string[];
}

/** A name's question. */
export interface Match {
  readonly question: string;
  /** What stands before the id, such as the student's name. */
  readonly prefix: string;
  /** It fits only without leading zeros, or without a copy's `(1)`. */
  readonly loose: boolean;
}

/** Editors and browsers add endings of their own, as in `q1.jff.txt`. */
const ENDINGS = /(\.(jff|jflap|json|txt|xml|zip|re|md|[ct]sv|pdf|png|jpe?g|docx?|rar|7z)){1,4}$/i;
const COPY_NUMBER = /\s?\(\d+\)$/;
const RESUBMISSION = /-\d+$/;
const RUNS = /\p{L}+|\p{N}+/gu;

/** A name as it is compared: its letters and digits, in lower case and without accents. */
export function squash(name: string): string {
  return normalizeText(name, 'NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();
}

/** A file's name without its endings. */
export function stemOf(name: string): string {
  return name.replace(ENDINGS, '');
}

const withoutZeros = (name: string): string => name.replace(/(?<!\d)0+(?=\d)/g, '');

/** Makes the function that finds the question of a file's or a folder's name. */
export function matcherOf(questions: readonly Named[]): (name: string) => Match | undefined {
  const exact = new Map<string, string>();
  const unpadded = new Map<string, string | undefined>();
  for (const { id, aliases } of questions) {
    for (const name of [id, ...aliases]) {
      const short = squash(withoutZeros(name));
      exact.set(squash(name), id);
      // `q1` and `q01` may both be ids, and then zeros matter.
      unpadded.set(short, unpadded.has(short) && unpadded.get(short) !== id ? undefined : id);
    }
  }
  return (name) => {
    const owner = ownerOf(name);
    const stem = stemOf(name.slice(owner?.prefix.length));
    const resent = owner?.platform === 'canvas' && RESUBMISSION.test(stem);
    const stems = resent ? [stem.replace(RESUBMISSION, ''), stem] : [stem];
    for (const each of stems) {
      // `q1 (2)` is a second download of q1, and no answer to q12.
      const original = each.replace(COPY_NUMBER, '');
      const sure = ending(original, exact);
      const found = sure ?? ending(withoutZeros(original), unpadded);
      if (found) return { ...found, loose: !sure || original !== each };
    }
    const numbered = ending(stem, exact);
    return numbered && { ...numbered, loose: false };
  };
}

/** The longest id that `stem` ends with. It never starts inside a number, nor a word's inside a word. */
function ending(
  stem: string,
  ids: ReadonlyMap<string, string | undefined>,
): Omit<Match, 'loose'> | undefined {
  const text = stem.slice(-120);
  const runs = [...text.matchAll(RUNS)];
  let tail = '';
  let found: Omit<Match, 'loose'> | undefined;
  for (const { 0: run, index } of runs.reverse()) {
    const letters = squash(run);
    for (let at = letters.length - 1; at >= 0; at--) {
      const id = letters.slice(at) + tail;
      const question = ids.get(id);
      if (question === undefined) continue;
      const glued =
        at > 0 && (/^\d/.test(id) || !(/\d/.test(id) || /\p{Lu}/u.test(run.charAt(at))));
      if (!glued)
        found = { question, prefix: stem.slice(0, stem.length - text.length + index + at) };
    }
    tail = letters + tail;
  }
  return found && { ...found, prefix: found.prefix.replace(/[\s_.-]{1,9}$/, '') };
}
