/** The one check of all that clients send. It looks at shapes; the rules of a table judge the values. */
import { FliperamaError } from '@fliperama/common';
import type { DiveAction } from '@fliperama/dive-core';
import { onlineProblem } from '@fliperama/dive-core/internal/online';
import type { FastifyRequest } from 'fastify';
import * as v from 'valibot';
import { keyOf } from '../secrets.ts';

const options = {
  rules: v.optional(v.string()),
  air: v.optional(v.number()),
  clock: v.optional(v.nullable(v.number())),
};
const move = {
  move: v.number(),
  // The rules refuse, with the reason, anything that is not one of the legal actions.
  action: v.custom<DiveAction>((action) => action !== undefined),
  game: v.optional(v.number()),
};
const digits = v.pipe(v.string(), v.regex(/^-?\d{1,9}$/), v.transform(Number));

/** The shape of each body, query and frame. */
export const shapes = {
  nothing: v.strictObject({}),
  table: v.strictObject({ name: v.string(), ...options }),
  options: v.strictObject(options),
  person: v.strictObject({ name: v.string() }),
  bot: v.strictObject({ bot: v.string() }),
  seat: v.object({ seat: digits }),
  move: v.strictObject(move),
  position: v.object({
    game: v.optional(digits),
    move: v.optional(v.pipe(digits, v.minValue(-1))),
  }),
  frame: v.variant('type', [
    v.strictObject({ type: v.literal('move'), ...move }),
    v.strictObject({ type: v.literal('sit'), token: v.string() }),
    v.strictObject({ type: v.literal('ping') }),
  ]),
};

/** Reads a body or a frame. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new FliperamaError(onlineProblem('bad-request', 'JSON'));
  }
}

/** Returns a value that has the shape, or refuses it and names the key at fault. No body is `{}`. */
export function check<Shape extends v.GenericSchema>(
  shape: Shape,
  value: unknown = {},
): v.InferOutput<Shape> {
  const result = v.safeParse(shape, Array.isArray(value) ? null : value, { abortEarly: true });
  if (result.success) return result.output;
  throw new FliperamaError(onlineProblem('bad-request', v.getDotPath(result.issues[0]) ?? 'JSON'));
}

/** The key for a request's token. With no token it is `undefined`, and a garbled one fits no seat. */
export function keyIn({ headers }: FastifyRequest): string | undefined {
  if (headers.authorization === undefined) return undefined;
  return keyOf(/^Bearer +(\S+)$/i.exec(headers.authorization)?.[1] ?? '');
}
