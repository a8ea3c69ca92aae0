/** Reads automata in our JSON format. */
import { MEGABYTE, type Source } from '@fliperama/common';
import { checkJson, parseJson, type JsonPath } from '@fliperama/common/json';
import * as v from 'valibot';
import type { Automaton } from './automaton.ts';
import { draftOfFile, type AutomatonFile, type Draft, type DraftPart } from './draft.ts';
import { makeAutomaton, type Role } from './gate.ts';

/** The size past which an automaton file is refused unread. */
export const MAX_AUTOMATON_BYTES = 20 * MEGABYTE;

/** An object whose keys are the user's names. It is checked as a map, where `__proto__` is a name. */
function named(value: v.GenericSchema): v.GenericSchema {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset: { value: input }, addIssue, NEVER }) => {
      if (typeof input === 'object' && input !== null && !Array.isArray(input)) {
        return new Map<unknown, unknown>(Object.entries(input));
      }
      addIssue({ expected: 'Object' });
      return NEVER;
    }),
    v.map(v.unknown(), value),
  );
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
    states: named(state),
  });
}

/** Reads a JSON file as a draft. Only its syntax and shape are checked. */
export function parseJsonDraft(source: Source): Draft {
  const document = parseJson(source, MAX_AUTOMATON_BYTES);
  checkJson(document, fileSchema());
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
