/** The format in which the lab keeps work between visits. */
import { FliperamaError, problemsOf } from '@fliperama/common';
import { tooLarge } from '@fliperama/common/internal';
import { checkJson, parseJson } from '@fliperama/common/internal/json';
import * as v from 'valibot';
import type { Draft } from '../automaton/draft.ts';
import { MAX_AUTOMATON_BYTES } from '../automaton/limits.ts';
import { pack, packedSchema } from './packed.ts';
import { problem } from './problems.ts';

const FORMAT = 1;
const MAX_CAUSES = 3;

/** A student's work. */
export interface Work {
  readonly draft: Draft;
  /** While `draft` is faulty, its last version that was not, which goes on playing. */
  readonly lastValid?: Draft;
}

/** Writes work as text. It refuses what {@link parseStoredWork} would not read back. */
export function makeStoredWork({ draft, lastValid }: Work): string {
  const work = { format: FORMAT, draft: pack(draft), lastValid: lastValid && pack(lastValid) };
  const text = JSON.stringify(work);
  if (text.length > MAX_AUTOMATON_BYTES) throw new FliperamaError(tooLarge(MAX_AUTOMATON_BYTES));
  return text;
}

/** Reads stored work, or refuses it as `stored-newer` or, with the causes, as `stored-damaged`. */
export function parseStoredWork(text: string): Work {
  let format: unknown;
  try {
    const document = parseJson(text, MAX_AUTOMATON_BYTES);
    ({ format } = Object(document.value));
    const schema = v.strictObject({
      format: v.literal(FORMAT),
      draft: packedSchema(),
      lastValid: v.optional(packedSchema()),
    });
    const { draft, lastValid } = checkJson(document, schema);
    return { draft, lastValid };
  } catch (error) {
    if (typeof format === 'number' && format > FORMAT) {
      throw new FliperamaError(problem('stored-newer', format));
    }
    const causes = problemsOf(error).slice(0, MAX_CAUSES);
    throw new FliperamaError([problem('stored-damaged'), ...causes]);
  }
}
