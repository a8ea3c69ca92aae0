/** Reads automata in our JSON format. */
import { MEGABYTE, type Source } from '@fliperama/common';
import { checkJson, parseJson, type JsonPath } from '@fliperama/common/json';
import * as v from 'valibot';
import type { Automaton } from './automaton.ts';
import { draftOfFile, type AutomatonFile, type Draft, type DraftPart } from './draft.ts';
import { makeAutomaton, type Role } from './gate.ts';

/** The size past which an automaton file is refused unread. */
export const MAX_AUTOMATON_BYTES = 20 * MEGABYTE;

/** Holds an object to a schema, where valibot alone would take a list for an object too. */
function object(schema: v.GenericSchema): v.GenericSchema {
  return v.lazy((input) =>
    Array.isArray(input) || Object(input) !== input ? notObject() : schema,
  );
}

function notObject(): v.GenericSchema {
  return { ...v.never(), expects: 'Object' } as v.GenericSchema;
}

/** An object whose keys are the user's names. It is checked as a map, where `__proto__` is a name. */
function named(value: v.GenericSchema): v.GenericSchema {
  const toMap = v.transform((input: unknown) => new Map(Object.entries(input as object)));
  return object(v.pipe(v.unknown(), toMap, v.map(v.string(), value)));
}

function fileSchema(): v.GenericSchema {
  const coordinate = v.optional(v.pipe(v.number(), v.finite()));
  const state = v.strictObject({
    moves: v.optional(v.array(v.string())),
    on: v.optional(named(v.string())),
    accepting: v.optional(v.boolean()),
    x: coordinate,
    y: coordinate,
  });
  return v.strictObject({
    format: v.literal(1),
    name: v.optional(v.string()),
    start: v.optional(v.string()),
    states: named(object(state)),
  });
}

/** Reads a JSON file as a draft. Only its syntax and shape are checked. */
export function parseJsonDraft(source: Source): Draft {
  const document = parseJson(source, MAX_AUTOMATON_BYTES);
  checkJson(document, object(fileSchema()));
  const draft = draftOfFile(document.value as AutomatonFile);
  const pathOf = ([list, index]: DraftPart): JsonPath => {
    if (list === 'starts') return ['start'];
    if (list === 'states') return ['states', draft.states[index]?.name ?? '', 'moves'];
    const { from = '', symbol = '' } = draft.transitions[index] ?? {};
    return ['states', from, 'on', symbol];
  };
  return { ...draft, placeOf: (part) => document.placeOf(pathOf(part)) };
}

/** Reads and checks an automaton in the JSON format, as a ghost unless told otherwise. */
export function parseAutomaton(source: Source, role: Role = 'ghost'): Automaton {
  return makeAutomaton(parseJsonDraft(source), role);
}
