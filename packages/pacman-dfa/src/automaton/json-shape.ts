/** Checks the shape of an automaton's JSON piece by piece, so that one fault hides no other. */
import type { Place } from '@fliperama/common';
import { quote } from '@fliperama/common/internal';
import { jsonProblem, type JsonDocument, type JsonPath } from '@fliperama/common/internal/json';
import * as v from 'valibot';
import type { Findings } from './findings.ts';

/** A test of a value, and how to name what passes it. */
export type Rule<Value = unknown> = readonly [
  expected: string,
  schema: v.GenericSchema<unknown, Value>,
];
type Fields<Rules> = {
  [Key in keyof Rules]?: Rules[Key] extends Rule<infer Value> ? Value : never;
};

// Valibot's own objects would take a list too, and drop the key `__proto__`.
const isObject = (value: unknown): boolean => Object(value) === value && !Array.isArray(value);

/** Any object. */
export const object: Rule<Record<string, unknown>> = [
  'Object',
  v.custom<Record<string, unknown>>(isObject),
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

  fits<Value>(value: unknown, path: JsonPath, [expected, schema]: Rule<Value>): value is Value {
    if (v.is(schema, value)) return true;
    this.findings.add(() => {
      const details = { path: path.join('.'), expected, got: sketch(value) };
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

/** A short picture of a value of any size. */
function sketch(value: unknown, outer = true): string {
  if (typeof value === 'string') return quote(value);
  if (!Array.isArray(value)) return isObject(value) ? 'Object' : String(value);
  const items = outer ? value.slice(0, 4).map((item) => sketch(item, false)) : [];
  return `[${[...items, ...(value.length > items.length ? ['…'] : [])].join(', ')}]`;
}
