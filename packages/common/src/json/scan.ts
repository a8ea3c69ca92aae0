/** Walks JSON text to find what `JSON.parse` does not tell: where each value and each fault is. */

/** Offsets and keys, as a walk meets them. */
export interface Visitor {
  /** A value starts, `depth` levels down. In an object, `offset` is that of its key. */
  value(key: string | number, offset: number, depth: number): void;
  /** The text stops being JSON here, or passes a limit. */
  fault(kind: 'syntax' | 'depth' | 'size', offset: number): never;
}

/** The deepest nesting that is read. */
export const MAX_DEPTH = 64;

/** The most lists and objects in a text, and items in one of them. Each `{}` takes 64 bytes of memory. */
export const MAX_PARTS = 2_000_000;

const LITERAL = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

/**
 * Visits every value inside the root of `text`, in order. Given a `member`, an offset that an
 * earlier walk reported, it visits only those inside that one.
 */
export function scanJson(text: string, visitor: Visitor, member?: number): void {
  let at = member ?? 0;
  let containers = 0;

  function peek(): string | undefined {
    let next = text[at];
    while (next === ' ' || next === '\n' || next === '\r' || next === '\t') next = text[++at];
    return next;
  }

  function accept(character: string): boolean {
    if (peek() !== character) return false;
    at++;
    return true;
  }

  function expect(character: string): void {
    if (!accept(character)) visitor.fault('syntax', at);
  }

  function match(pattern: RegExp): void {
    pattern.lastIndex = at;
    if (!pattern.test(text)) visitor.fault('syntax', at);
    at = pattern.lastIndex;
  }

  function string(): void {
    expect('"');
    while (text[at] !== '"') {
      if (text[at] === '\\') match(ESCAPE);
      else if (text.charCodeAt(at) >= 0x20) at++;
      else visitor.fault('syntax', at);
    }
    at++;
  }

  function key(): string {
    const start = at;
    string();
    const raw = text.slice(start + 1, at - 1);
    expect(':');
    return raw.includes('\\') ? (JSON.parse(`"${raw}"`) as string) : raw;
  }

  function value(depth: number): void {
    const first = peek();
    if (first === '"') return string();
    if (first !== '{' && first !== '[') return match(LITERAL);
    if (depth === MAX_DEPTH) visitor.fault('depth', at);
    if (++containers > MAX_PARTS) visitor.fault('size', at);
    at++;
    const last = first === '{' ? '}' : ']';
    if (accept(last)) return;
    let index = 0;
    do {
      peek();
      const offset = at;
      if (index === MAX_PARTS) visitor.fault('size', at);
      visitor.value(first === '{' ? key() : index, offset, depth + 1);
      index++;
      value(depth + 1);
    } while (accept(','));
    expect(last);
  }

  value(0);
  if (member === undefined) {
    if (peek() !== undefined) visitor.fault('syntax', at);
  } else if (accept(':')) value(0); // That was only the member's key.
}
