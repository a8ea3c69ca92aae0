/** Holds a JSON document to a valibot schema. */
import { safeParse, type GenericSchema } from 'valibot';
import { FliperamaError } from '../problem.ts';
import type { JsonDocument } from './parse.ts';
import { problem } from './problems.ts';

/**
 * Returns the document's value in the schema's shape, or refuses it with every mismatch and its place.
 * Avoid valibot's `record` for users' names: it drops `__proto__`, `constructor` and `prototype`.
 */
export function checkJson<Value>(
  document: JsonDocument,
  schema: GenericSchema<unknown, Value>,
): Value {
  const result = safeParse(schema, document.value);
  if (result.success) return result.output;
  throw new FliperamaError(
    result.issues.map((issue) => {
      const keys = (issue.path ?? []).map((step) => step.key as string | number);
      const [path, place] = [keys.join('.'), document.placeOf(keys)];
      if (issue.expected === 'never') return problem('unknown-key', path, place);
      if (issue.input === undefined) return problem('missing-key', path, place);
      const expected = issue.expected ?? issue.type;
      return problem('wrong-value', { path, expected, got: issue.received.slice(0, 60) }, place);
    }),
  );
}
