/** Holds a JSON document to a valibot schema. */
import { safeParse, type GenericSchema } from 'valibot';
import { defaultLang } from '../lang.ts';
import { FliperamaError } from '../problem.ts';
import { jsonRules } from '../words/index.ts';
import { problem, type JsonDocument } from './parse.ts';

/**
 * Returns the document's value in the schema's shape, or refuses it with its first mismatch: a file
 * may hold more of them than memory does.
 * Avoid valibot's `record` for users' names: it drops `__proto__`, `constructor` and `prototype`.
 */
export function checkJson<Value>(
  document: JsonDocument,
  schema: GenericSchema<unknown, Value>,
): Value {
  const result = safeParse(schema, document.value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const keys = (issue.path ?? []).map((step) => step.key as string | number);
  const path = keys.join('.');
  const place = document.placeOf(keys);
  if (issue.expected === 'never') throw new FliperamaError(problem('unknown-key', path, place));
  if (issue.input === undefined) throw new FliperamaError(problem('missing-key', path, place));
  const rule = issue.type
    .replace('strict_', '')
    .replace('tuple', 'array')
    .replace('finite', 'number');
  const expected = rule in jsonRules[defaultLang] ? rule : (issue.expected ?? rule);
  const limit = typeof issue.requirement === 'number' ? issue.requirement : undefined;
  const got = rule.endsWith('length') ? Number(issue.received) : issue.input;
  throw new FliperamaError(problem('wrong-value', { path, expected, limit, got }, place));
}
