/** Carries what a task threw to its caller. Cloning an error would drop its class and its fields. */

/** Error classes by name, as in `{ MyError }`. */
export type ErrorClasses = Readonly<Record<string, { readonly prototype: Error }>>;

/** An error as plain data: its own fields, and `classes`, the names of its class and its ancestors. */
export type PackedError = Readonly<Record<string, unknown>>;

const builtIn: ErrorClasses = {
  AggregateError,
  EvalError,
  RangeError,
  ReferenceError,
  SyntaxError,
  TypeError,
  URIError,
};
/** Causes may form a circle. */
const MAX_CAUSES = 8;

/** Whether this is an error, even one made in another window or context. */
export function isError(value: unknown): value is Error {
  return value instanceof Error || Object.prototype.toString.call(value) === '[object Error]';
}

/** Whatever was thrown, as data that can be sent. A field that cannot be cloned is left out. */
export function packError(thrown: unknown, depth = 0): PackedError {
  const error = Object(thrown) as Error & Record<string, unknown>;
  const { name = 'Error', message = String(thrown), stack, code, problems, errors, cause } = error;
  const own = typeof thrown === 'object' ? thrown : {};
  const fields = Object.entries({ ...own, name, message, stack, code, problems, errors, cause });
  return {
    ...Object.fromEntries(fields.filter(([, value]) => value !== undefined && canClone(value))),
    ...(isError(cause) && depth < MAX_CAUSES && { packedCause: packError(cause, depth + 1) }),
    // A minifier renames classes, but not the `name` that a class gives its errors.
    classes: [...(Object.hasOwn(error, 'name') ? [String(name)] : []), ...ancestryOf(error)],
  };
}

/** The error again, of the nearest class that is built in or among `known`. */
export function unpackError(packed: PackedError, known: ErrorClasses = {}): Error {
  const { classes = [], packedCause, ...fields } = packed;
  const all = new Map(Object.entries({ ...builtIn, ...known }));
  const nearest = (classes as string[]).map((name) => all.get(name)).find(Boolean) ?? Error;
  const error = Object.assign(new Error(), fields);
  if (packedCause) error.cause = unpackError(packedCause as PackedError, known);
  return Object.setPrototypeOf(error, nearest.prototype) as Error;
}

function ancestryOf(value: object): string[] {
  const parent = Object.getPrototypeOf(value) as object | null;
  return parent ? [parent.constructor?.name, ...ancestryOf(parent)] : [];
}

function canClone(value: unknown): boolean {
  try {
    structuredClone(value);
    return true;
  } catch {
    return false;
  }
}
