import { jsonPieces } from './json.ts';

test.each([0, 1000, 1001, 2000])(
  'a list of %i items is written as JSON.stringify would',
  (length) => {
    const list = Array.from({ length }, (_, id) => ({ id, text: 'a\nb' }));
    const value = { none: undefined, list, nested: { flags: [true] } };
    expect([...jsonPieces(value)].join('')).toBe(`${JSON.stringify(value, null, 2)}\n`);
  },
);
