/** The format in which an editor keeps work between visits. */
import { FliperamaError, problemsOf, tooLarge, type ProblemMaker } from '@fliperama/common';
import { checkJson, parseJson } from '@fliperama/common/json';
import * as v from 'valibot';
import type { Draft } from '../automaton/draft.ts';
import { MAX_AUTOMATON_BYTES } from '../automaton/limits.ts';
import { pack, packedSchema } from './packed.ts';

const FORMAT = 1;
const MAX_CAUSES = 3;
/** The latest that a `Date` can hold. */
const LAST_TIME = 8.64e15;

/** The problems of stored work, which the editor words. */
export type StorageMessages = {
  'stored-damaged': string;
  'stored-newer': (format: number) => string;
  /** With the `format` key of the other program's data, if it has one. */
  'stored-foreign': (it: { format: unknown }) => string;
};

/** A student's work. */
export interface Work {
  readonly draft: Draft;
  /** While `draft` is faulty, its last version that was not. */
  readonly lastValid?: Draft;
}

/** A draft that another took the place of, at `time` milliseconds since 1970. */
export interface EarlierWork {
  readonly draft: Draft;
  readonly time: number;
}

/** All that is kept: the work in hand, and what it replaced, newest first. */
export interface StoredWork extends Work {
  readonly earlier?: readonly EarlierWork[];
}

/** Writes work as text. It refuses what {@link parseStoredWork} would not read back. */
export function makeStoredWork({ draft, lastValid, earlier = [] }: StoredWork): string {
  const text = JSON.stringify({
    format: FORMAT,
    draft: pack(draft),
    lastValid: lastValid && pack(lastValid),
    earlier:
      earlier.length > 0
        ? earlier.map((it) => ({ draft: pack(it.draft), time: it.time }))
        : undefined,
  });
  if (text.length > MAX_AUTOMATON_BYTES) throw new FliperamaError(tooLarge(MAX_AUTOMATON_BYTES));
  return text;
}

/**
 * Reads stored work. Refuses it as `stored-newer`, as `stored-foreign` if no editor wrote it, or else, with
 * the causes, as `stored-damaged`.
 */
export function parseStoredWork(text: string, problem: ProblemMaker<StorageMessages>): StoredWork {
  let format: unknown;
  try {
    const document = parseJson(text, MAX_AUTOMATON_BYTES);
    ({ format } = Object(document.value));
    const time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_TIME));
    const schema = v.strictObject({
      format: v.literal(FORMAT),
      draft: packedSchema(),
      lastValid: v.optional(packedSchema()),
      earlier: v.optional(v.array(v.strictObject({ draft: packedSchema(), time }))),
    });
    const { draft, lastValid, earlier } = checkJson(document, schema);
    return { draft, lastValid, earlier };
  } catch (error) {
    if (typeof format === 'number' && format > FORMAT) {
      throw new FliperamaError(problem('stored-newer', format));
    }
    if (isForeign(text)) {
      throw new FliperamaError(problem('stored-foreign', { format }));
    }
    const causes = problemsOf(error).slice(0, MAX_CAUSES);
    throw new FliperamaError([problem('stored-damaged'), ...causes]);
  }
}

/** An editor's text begins with its format's number, or at least names a draft. What is blank is nobody's. */
function isForeign(text: string): boolean {
  const opening = '{"format":';
  const isBlankOrCut = text === 'null' || opening.startsWith(text.trim());
  return !isBlankOrCut && !/^\{"format":\d|"draft":\s*\{\s*"name"/.test(text);
}
