/** Checks the shape of an automaton's JSON piece by piece, so that one fault hides no other. */
import type { Place } from '@fliperama/common';
import { jsonProblem, type JsonDocument, type JsonPath } from '@fliperama/common/json';
import type { Findings } from '../../automaton/limits.ts';

/** The name of what a value should be, and the test of it. */
export type Rule<Value = unknown> = readonly [
  expected: string,
  test: (value: unknown) => value is Value,
];
type Fields<Rules> = {
  [Key in keyof Rules]?: Rules[Key] extends Rule<infer Value> ? Value : never;
};

/** Any object. Valibot's own would take a list too, and drop the key `__proto__`. */
export const object: Rule<Record<string, unknown>> = [
  'object',
  (value): value is Record<string, unknown> => Object(value) === value && !Array.isArray(value),
];

/** The state and the symbol that a path leads through. */
export function subjectOf([root, state, key, symbol]: JsonPath): Place {
  if (root !== 'states' || typeof state !== 'string') return {};
  return key === 'on' && typeof symbol === 'string' ? { state, symbol } : { state };
}

/** Holds the values of one document to rules, and notes each that breaks one. */
export class Shape {
  private readonly document: JsonDocument;
  private readonly findings: Findings;

  constructor(document: JsonDocument, findings: Findings) {
    this.document = document;
    this.findings = findings;
  }

  fits<Value>(value: unknown, path: JsonPath, [expected, test]: Rule<Value>): value is Value {
    if (test(value)) return true;
    this.findings.add(() => {
      const details = { path: path.join('.'), expected, got: value };
      return jsonProblem('wrong-value', details, this.placeOf(path));
    });
    return false;
  }

  /** The keys of an object that have a rule and keep it. */
  fields<Rules extends Record<string, Rule>>(
    value: unknown,
    path: JsonPath,
    rules: Rules,
    required: readonly string[] = [],
  ): Fields<Rules> {
    const sound: Record<string, unknown> = {};
    if (!this.fits(value, path, object)) return {};
    const note = (code: 'missing-key' | 'unknown-key', at: JsonPath): void =>
      this.findings.add(() => jsonProblem(code, at.join('.'), this.placeOf(at)));
    for (const key of required) if (!Object.hasOwn(value, key)) note('missing-key', [...path, key]);
    for (const key of Object.keys(value)) {
      if (!Object.hasOwn(rules, key)) note('unknown-key', [...path, key]);
      else if (this.fits(value[key], [...path, key], rules[key] as Rule)) sound[key] = value[key];
    }
    return sound as Fields<Rules>;
  }

  private placeOf(path: JsonPath): Place {
    return { ...this.document.placeOf(path), ...subjectOf(path) };
  }
}
