/** JSON as text that fits in a link: the format's number, a dot, and the JSON zipped, in base64url. */
import { deflateSync, inflateSync, strToU8 } from 'fflate';
import * as v from 'valibot';
import { parseJson } from './json/parse.ts';
import { FliperamaError, type ProblemMaker } from './problem.ts';
import { MEGABYTE } from './text.ts';

// Browsers and Node both have these, but the language's own types do not.
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

const MAX_UNPACKED = MEGABYTE;

/** The problems of a link, which its user words: it knows what the link was to hold. */
export type LinkMessages = {
  'link-damaged': string;
  'link-newer': (format: number) => string;
  'link-too-large': (limits: { characters: number; megabytes: number }) => string;
};

/** One kind of link. */
export interface LinkFormat {
  readonly version: number;
  readonly maxCharacters: number;
  readonly problem: ProblemMaker<LinkMessages>;
}

function tooLarge({ maxCharacters, problem }: LinkFormat): FliperamaError {
  const limits = { characters: maxCharacters, megabytes: MAX_UNPACKED / MEGABYTE };
  return new FliperamaError(problem('link-too-large', limits));
}

/** Writes a value in characters that need no escaping in an address. */
export function writeLink(value: unknown, format: LinkFormat): string {
  const json = strToU8(JSON.stringify(value));
  if (json.length > MAX_UNPACKED) throw tooLarge(format);
  const bytes = Array.from(deflateSync(json, { level: 9 }), (byte) => String.fromCharCode(byte));
  const base64 = btoa(bytes.join(''));
  const code = `${format.version}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  if (code.length > format.maxCharacters) throw tooLarge(format);
  return code;
}

/** Reads what {@link writeLink} wrote. */
export function parseLink<Value>(
  code: string,
  format: LinkFormat,
  schema: v.GenericSchema<unknown, Value>,
): Value {
  const version = Number(/^(\d{1,6})\./.exec(code)?.[1]);
  if (version > format.version) throw new FliperamaError(format.problem('link-newer', version));
  if (version !== format.version) throw new FliperamaError(format.problem('link-damaged'));
  if (code.length > format.maxCharacters) throw tooLarge(format);
  const json = orDamaged(format, () => unzip(code.slice(code.indexOf('.') + 1)));
  if (json.length > MAX_UNPACKED) throw tooLarge(format);
  return orDamaged(format, () => v.parse(schema, parseJson(json, MAX_UNPACKED).value));
}

/** A buffer of fixed size keeps a short link from unpacking into a huge text. */
function unzip(base64url: string): Uint8Array {
  const bytes = strToU8(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), true);
  return inflateSync(bytes, { out: new Uint8Array(MAX_UNPACKED + 1) });
}

/** Nobody can mend a link by hand, so the place of a fault in it would not help. */
function orDamaged<Value>({ problem }: LinkFormat, read: () => Value): Value {
  try {
    return read();
  } catch {
    throw new FliperamaError(problem('link-damaged'));
  }
}
