/** Reads automata in our JSON format. A part of the wrong shape is noted, and the rest still read. */
import { FliperamaError, quote, type Place, type Source } from '@fliperama/common';
import { jsonProblem, parseJson, type JsonDocument, type JsonPath } from '@fliperama/common/json';
import * as v from 'valibot';
import type { Automaton, Transition } from './automaton.ts';
import type { Draft, DraftPart, DraftState } from './draft.ts';
import { Findings } from './findings.ts';
import { makeAutomaton, type Role } from './gate.ts';
import { MAX_AUTOMATON_BYTES, checkSize } from './limits.ts';
import { problem } from './problems.ts';

export { MAX_AUTOMATON_BYTES };

/** A test of a value, and how to name what passes it. */
type Rule<Value = unknown> = readonly [expected: string, schema: v.GenericSchema<unknown, Value>];
type Fields<Rules> = {
  [Key in keyof Rules]?: Rules[Key] extends Rule<infer Value> ? Value : never;
};

// Valibot's own objects would take a list too, and drop the key `__proto__`.
const isObject = (value: unknown): boolean => Object(value) === value && !Array.isArray(value);
const object: Rule<Record<string, unknown>> = [
  'Object',
  v.custom<Record<string, unknown>>(isObject),
];
const text: Rule<string> = ['string', v.string()];
const coordinate: Rule<number> = ['number', v.custom<number>(Number.isFinite)];

const fileRules = {
  format: ['1', v.literal(1)] as Rule<1>,
  name: text,
  start: text,
  states: object,
};
const stateRules = {
  moves: ['["left", …]', v.array(v.string())] as Rule<string[]>,
  accepting: ['boolean', v.boolean()] as Rule<boolean>,
  on: object,
  x: coordinate,
  y: coordinate,
};

/** Reads a JSON file as a draft. Throws only if it has no states to read, or is past a limit. */
export function parseJsonDraft(source: Source): Draft {
  const findings = new Findings();
  const document = parseJson(source, MAX_AUTOMATON_BYTES, (repeat, path) => {
    const { state, symbol } = subjectOf(path);
    const twice = state !== undefined && symbol !== undefined && path.length === 4;
    findings.add(() => ({
      ...repeat,
      ...subjectOf(path),
      ...(twice && problem('repeated-key', { state, symbol })),
    }));
  });
  const shape = new Shape(document, findings);
  const file = shape.fields(document.value, [], fileRules, ['format', 'states']);
  const has = (key: string): boolean => Object.hasOwn(Object(document.value) as object, key);
  // Nothing can be said about the states of a format that is not known.
  if (!file.states || (has('format') && !file.format)) throw new FliperamaError(findings.list());

  const names = Object.keys(file.states);
  checkSize(names.length, 0);
  const transitions: Transition[] = [];
  const symbols = new Set<string>();
  const states = names.map((from): DraftState => {
    const { on = {}, ...state } = shape.fields(file.states?.[from], ['states', from], stateRules);
    for (const symbol of Object.keys(on)) {
      if (symbol !== '') checkSize(names.length, symbols.add(symbol).size);
      const to = on[symbol];
      if (shape.fits(to, ['states', from, 'on', symbol], text))
        transitions.push({ from, symbol, to });
    }
    return { name: from, ...state };
  });
  // A start of the wrong type has been reported, and should not count as missing too.
  const unread = has('start') ? names.slice(0, 1) : [];
  const starts = file.start === undefined ? unread : [file.start];

  const pathOf = ([list, index]: DraftPart): JsonPath => {
    if (list === 'starts') return ['start'];
    if (list === 'states') return ['states', names[index] ?? '', 'moves'];
    const { from = '', symbol = '' } = transitions[index] ?? {};
    return ['states', from, 'on', symbol];
  };
  return {
    name: file.name ?? '',
    starts,
    states,
    transitions,
    format: 'json',
    problems: findings.list(),
    placeOf: (part) => document.placeOf(pathOf(part)),
  };
}

/** Reads and checks an automaton in the JSON format, as a ghost unless told otherwise. */
export function parseAutomaton(source: Source, role: Role = 'ghost'): Automaton {
  return makeAutomaton(parseJsonDraft(source), role);
}

/** The state and the symbol that a path leads through. */
function subjectOf([root, state, key, symbol]: JsonPath): Place {
  if (root !== 'states' || typeof state !== 'string') return {};
  return key === 'on' && typeof symbol === 'string' ? { state, symbol } : { state };
}

/** Holds the values of one document to rules, and notes each that breaks one. */
class Shape {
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
