/** A draft as text that fits in a link: the format's number, a dot, and zipped JSON in base64url. */
import { FliperamaError, MEGABYTE, type ProblemMaker } from '@fliperama/common';
import { parseJson } from '@fliperama/common/json';
import { deflateSync, inflateSync, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { Draft } from '../automaton/draft.ts';
import { controllerPacking } from './packed.ts';

// Browsers and Node both have these, but the language's own types do not.
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

const FORMAT = 1;
const MAX_CHARACTERS = 16_000;
const MAX_UNPACKED = MEGABYTE;

/** The problems of a link, which the editor words: it knows what the link was to hold. */
export type LinkMessages = {
  'link-damaged': string;
  'link-newer': (format: number) => string;
  'link-too-large': (limits: { characters: number; megabytes: number }) => string;
};

type LinkProblem = ProblemMaker<LinkMessages>;

function tooLarge(problem: LinkProblem): FliperamaError {
  const limits = { characters: MAX_CHARACTERS, megabytes: MAX_UNPACKED / MEGABYTE };
  return new FliperamaError(problem('link-too-large', limits));
}

/** Writes a draft, faulty or not, in characters that need no escaping in an address. */
export function makeLinkCode(
  draft: Draft,
  problem: LinkProblem,
  { pack } = controllerPacking,
): string {
  const json = strToU8(JSON.stringify(pack(draft)));
  if (json.length > MAX_UNPACKED) throw tooLarge(problem);
  const bytes = Array.from(deflateSync(json, { level: 9 }), (byte) => String.fromCharCode(byte));
  const base64 = btoa(bytes.join(''));
  const code = `${FORMAT}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  if (code.length > MAX_CHARACTERS) throw tooLarge(problem);
  return code;
}

/** Reads what {@link makeLinkCode} wrote. */
export function parseLinkCode(
  code: string,
  problem: LinkProblem,
  { schema } = controllerPacking,
): Draft {
  const format = Number(/^(\d{1,6})\./.exec(code)?.[1]);
  if (format > FORMAT) throw new FliperamaError(problem('link-newer', format));
  if (format !== FORMAT) throw new FliperamaError(problem('link-damaged'));
  if (code.length > MAX_CHARACTERS) throw tooLarge(problem);
  const json = orDamaged(problem, () => unzip(code.slice(code.indexOf('.') + 1)));
  if (json.length > MAX_UNPACKED) throw tooLarge(problem);
  return orDamaged(problem, () => v.parse(schema(), parseJson(json, MAX_UNPACKED).value));
}

/** A buffer of fixed size keeps a short link from unpacking into a huge text. */
function unzip(base64url: string): Uint8Array {
  const bytes = strToU8(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), true);
  return inflateSync(bytes, { out: new Uint8Array(MAX_UNPACKED + 1) });
}

/** Nobody can mend a link by hand, so the place of a fault in it would not help. */
function orDamaged<Value>(problem: LinkProblem, read: () => Value): Value {
  try {
    return read();
  } catch {
    throw new FliperamaError(problem('link-damaged'));
  }
}
