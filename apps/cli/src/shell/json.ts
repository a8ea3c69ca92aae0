/** The text of a `--json` result. */

const ITEMS_PER_PIECE = 1000;

/** A list whose items take their JSON form only as they are written, so that it is never copied whole. */
export class MappedList<Item> {
  readonly length: number;
  readonly slice: (start?: number, end?: number) => unknown[];

  constructor(items: readonly Item[], toJson: (item: Item) => unknown) {
    this.length = items.length;
    this.slice = (start, end) => items.slice(start, end).map(toJson);
  }

  toJSON(): unknown[] {
    return this.slice();
  }
}

/** The document in pieces, so that a list of a million items never becomes one string. */
export function* jsonPieces(value: unknown): Generator<string> {
  const entries = Object.entries(Object(value) as object);
  const isLong = (item: unknown): item is unknown[] | MappedList<unknown> =>
    (Array.isArray(item) || item instanceof MappedList) && item.length > ITEMS_PER_PIECE;
  if (Array.isArray(value) || !entries.some(([, item]) => isLong(item))) {
    yield `${toJson(value)}\n`;
    return;
  }
  let lead = '{\n';
  for (const [key, item] of entries) {
    if (item === undefined) continue;
    yield `${lead}  ${toJson(key)}: `;
    lead = ',\n';
    if (!isLong(item)) {
      yield indent(toJson(item));
      continue;
    }
    for (let start = 0; start < item.length; start += ITEMS_PER_PIECE) {
      const items = toJson(item.slice(start, start + ITEMS_PER_PIECE)).slice(1, -2);
      yield (start === 0 ? '[' : ',') + indent(items);
    }
    yield '\n  ]';
  }
  yield '\n}\n';
}

function indent(text: string): string {
  return text.replaceAll('\n', '\n  ');
}

function toJson(value: unknown): string {
  function omitTranslations(this: object, key: string, item: unknown): unknown {
    return key === 'translations' && 'code' in this ? undefined : item;
  }
  // JSON leaves these control characters raw, and some terminals obey them.
  return JSON.stringify(value, omitTranslations, 2).replace(
    /[\u007f-\u009f]/g,
    (character) => `\\u00${character.charCodeAt(0).toString(16)}`,
  );
}
