/** A draft as plain JSON, for storage and links. Unlike an automaton file, it can hold any fault. */
import * as v from 'valibot';
import type { Draft } from '../automaton/draft.ts';

/** The shape of a packed draft. */
export function packedSchema(): v.GenericSchema<unknown, Draft> {
  const coordinate = v.optional(v.pipe(v.number(), v.finite()));
  const state = v.strictObject({
    name: v.string(),
    moves: v.optional(v.array(v.string())),
    accepting: v.optional(v.boolean()),
    x: coordinate,
    y: coordinate,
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
  });
}

/** What {@link packedSchema} reads back as the same draft. */
export function pack({ name, starts, states, transitions }: Draft): object {
  return {
    name,
    starts,
    states: states.map(({ name, moves, accepting, x, y }) => ({ name, moves, accepting, x, y })),
    transitions: transitions.map(({ from, symbol, to }) => [from, symbol, to]),
  };
}
