/** A draft as plain JSON, for storage and links. Unlike an automaton file, it can hold any fault. */
import * as v from 'valibot';
import type { Draft } from '../automaton/draft.ts';
import type { WorkbenchDraft } from './typed.ts';

/** How one kind of editor writes its drafts. Each has a format of its own, and leaves the other's alone. */
export interface Packing {
  /** The first key of its stored work, which holds the format's number. */
  readonly versionKey: string;
  /** Finds its own stored work, even when that is damaged. */
  readonly mark: RegExp;
  readonly pack: (draft: Draft) => object;
  /** Reads what `pack` wrote as the same draft. */
  readonly schema: () => v.GenericSchema<unknown, Draft>;
}

const coordinate = (): v.GenericSchema<number | undefined> =>
  v.optional(v.pipe(v.number(), v.finite()));

/** A draft's shape, with the keys that a packing adds to each state and to the whole. */
function draftSchema(
  stateKeys: v.ObjectEntries,
  draftKeys: v.ObjectEntries,
): v.GenericSchema<unknown, Draft> {
  const state = v.strictObject({
    name: v.string(),
    moves: v.optional(v.array(v.string())),
    accepting: v.optional(v.boolean()),
    x: coordinate(),
    y: coordinate(),
    ...stateKeys,
  });
  const transition = v.pipe(
    v.strictTuple([v.string(), v.string(), v.string()]),
    v.transform(([from, symbol, to]) => ({ from, symbol, to })),
  );
  return v.strictObject({
    name: v.string(),
    starts: v.array(v.string()),
    states: v.array(state),
    transitions: v.array(transition),
    ...draftKeys,
  });
}

const packTransitions = ({ transitions }: Draft): string[][] =>
  transitions.map(({ from, symbol, to }) => [from, symbol, to]);

/** For a controller, whose states have moves. */
export const controllerPacking: Packing = {
  versionKey: 'format',
  mark: /^\{"format":\d|"draft":\s*\{\s*"name"/,
  pack: (draft) => ({
    name: draft.name,
    starts: draft.starts,
    states: draft.states.map(({ name, moves, accepting, x, y }) => ({
      name,
      moves,
      accepting,
      x,
      y,
    })),
    transitions: packTransitions(draft),
  }),
  schema: () => draftSchema({}, {}),
};

/** For the workbench: outputs, the alphabet, and all that was typed. */
export const workbenchPacking: Packing = {
  versionKey: 'workbench',
  mark: /^\{\s*"workbench":/,
  // The name does not come first, or a controller's editor would take this for its own work.
  pack: (draft: WorkbenchDraft) => ({
    starts: draft.starts,
    name: draft.name,
    states: draft.states.map(({ name, moves, output, accepting, x, y }) => {
      return { name, moves, output, accepting, x, y };
    }),
    transitions: packTransitions(draft),
    alphabet: draft.alphabet,
    wordLabels: draft.wordLabels,
    typed: draft.typed,
  }),
  schema() {
    const text = v.optional(v.string());
    const source = v.optional(v.picklist(['expression', 'table']));
    const typed = v.strictObject({
      source,
      expression: text,
      table: text,
      words: text,
      other: text,
    });
    const alphabet = v.optional(v.array(v.string()));
    return draftSchema(
      { output: text },
      { alphabet, wordLabels: v.optional(v.boolean()), typed: v.optional(typed) },
    );
  },
};
