/**
 * Rich data on its way in and out. Frameworks hand over a new list or object on every render, which
 * must not restart a game, and a page may change what it is handed, which must not harm one.
 */

/** What each value held when it was last handed over. Its owner may have changed it since. */
const contents = new WeakMap<object, string>();
const numbers = new WeakMap<object, number>();
let count = 0;

/** Lists and plain objects count by their content. Any other object stands for itself alone. */
function standIn(_: string, value: unknown): unknown {
  const item = value as object;
  if (Object(item) !== item || Array.isArray(item)) return item;
  if (Object.getPrototypeOf(item) === Object.prototype) return item;
  if (!numbers.has(item)) numbers.set(item, count++);
  return { object: numbers.get(item) };
}

/** A `hasChanged` for a property that takes rich data. */
export function contentChanged(value: unknown, old: unknown): boolean {
  if (Object(value) !== value) return !Object.is(value, old);
  const before = contents.get(old as object);
  try {
    const content = JSON.stringify(value, standIn);
    contents.set(value as object, content);
    return content !== before;
  } catch {
    // It holds itself, or is too large. Whatever reads the property will say so.
    return value !== old;
  }
}

const copies = new WeakMap<object, unknown>();

/**
 * Plain data to hand to the page, which may do with it what it likes. While neither changes, a value
 * keeps one copy, since frameworks tell a change by identity.
 */
export function pageCopy<Value>(value: Value): Value {
  const item = value as object;
  if (Object(item) !== item) return value;
  if (!copies.has(item) || !isIntact(copies.get(item), item))
    copies.set(item, structuredClone(item));
  return copies.get(item) as Value;
}

function isIntact(copy: unknown, original: object): boolean {
  try {
    return JSON.stringify(copy) === JSON.stringify(original);
  } catch {
    // The page has made it hold itself.
    return false;
  }
}
