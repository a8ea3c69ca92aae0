/** The format in which an editor keeps work between visits. */
import { FliperamaError, problemsOf, tooLarge, type ProblemMaker } from '@fliperama/common';
import { checkJson, parseJson } from '@fliperama/common/json';
import * as v from 'valibot';
import type { Draft } from '../automaton/draft.ts';
import { MAX_AUTOMATON_BYTES } from '../automaton/limits.ts';
import { controllerPacking, type Packing } from './packed.ts';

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
export function makeStoredWork(
  { draft, lastValid, earlier = [] }: StoredWork,
  { versionKey, pack } = controllerPacking,
): string {
  const text = JSON.stringify({
    [versionKey]: FORMAT,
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
export function parseStoredWork(
  text: string,
  problem: ProblemMaker<StorageMessages>,
  packing = controllerPacking,
): StoredWork {
  let format: unknown;
  let version: unknown;
  try {
    const document = parseJson(text, MAX_AUTOMATON_BYTES);
    ({ format, [packing.versionKey]: version } = Object(document.value));
    const time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_TIME));
    const schema = v.strictObject({
      [packing.versionKey]: v.literal(FORMAT),
      draft: packing.schema(),
      lastValid: v.optional(packing.schema()),
      earlier: v.optional(v.array(v.strictObject({ draft: packing.schema(), time }))),
    });
    const { draft, lastValid, earlier } = checkJson(document, schema) as unknown as StoredWork;
    return { draft, lastValid, earlier };
  } catch (error) {
    if (typeof version === 'number' && version > FORMAT) {
      throw new FliperamaError(problem('stored-newer', version));
    }
    if (isForeign(text, packing)) {
      throw new FliperamaError(problem('stored-foreign', { format }));
    }
    const causes = problemsOf(error).slice(0, MAX_CAUSES);
    throw new FliperamaError([problem('stored-damaged'), ...causes]);
  }
}

/** Whether another program wrote the text. What is blank is nobody's. */
function isForeign(text: string, { versionKey, mark }: Packing): boolean {
  const opening = `{"${versionKey}":`;
  const isBlankOrCut = text === 'null' || opening.startsWith(text.trim());
  return !isBlankOrCut && !mark.test(text);
}
