/** Tells what a handed-in file is. Its content decides, and its name only speaks for a broken one. */
import { MAX_AUTOMATON_BYTES } from '@fliperama/automata';
import { decodeText } from '@fliperama/common';

/**
 * An `automaton` may still be broken. `other-json` is named as one, but shows no sign of being one.
 * A `zip` may be damaged.
 */
export type Content = 'automaton' | 'other-json' | 'zip' | 'other';

const GLANCE_BYTES = 160;
const HEAD_BYTES = 65_536;
/** Editors and browsers add an ending of their own. */
const AUTOMATON_NAME = /\.(jff|jflap|json)(\.txt|\.xml)?$/i;
const TOOL_NAME = /(^|[/_])(package(-lock)?|[jt]sconfig(\.\w+)?|composer)(-\d+)?\.json$/i;
const TOOL_KEY = /"(dependencies|devDependencies|lockfileVersion|compilerOptions|scripts)"\s*:/;
/** Word and LibreOffice documents and Java programs, such as JFLAP itself, are zips inside. */
const DOCUMENT_PART = /\[Content_Types\]\.xml|_rels\/|mimetypeapplication\/|META-INF\//;

/** Whether a name promises an automaton. */
export const namesAutomaton = (name: string): boolean => AUTOMATON_NAME.test(name);

/** Whether a name promises a zip. */
export const namesZip = (name: string): boolean => /\.zip$/i.test(name);

/** What a file holds. */
export function contentOf(name: string, bytes: Uint8Array): Content {
  // Nearly every file is JFLAP's, which shows at once.
  if (isJflap(glanceAt(bytes))) return 'automaton';
  const head = headOf(bytes);
  if (isJflap(head)) return 'automaton';
  // A replay holds its ghosts' states, after a maze.
  const hasStates = /["']states["']\s*:/.test(head) && !/"maze"\s*:\s*\[/.test(head);
  if (head.startsWith('{') && hasStates) return 'automaton';
  if (namesZip(name) || (head.startsWith('PK\x03\x04') && !DOCUMENT_PART.test(head))) return 'zip';
  if (!namesAutomaton(name)) return 'other';
  if (/\.(jff|jflap)(\.\w+)?$/i.test(name)) return 'automaton';
  if (TOOL_NAME.test(name) || TOOL_KEY.test(head)) return 'other';
  return isJson(bytes) ? 'other-json' : 'automaton';
}

/** Whether a file is one of our own pages of feedback. */
export const isFeedback = (bytes: Uint8Array): boolean =>
  glanceAt(bytes).includes('"fliperama-feedback"');

const glanceAt = (bytes: Uint8Array): string =>
  Reflect.apply(String.fromCharCode, null, bytes.subarray(0, GLANCE_BYTES));

const isJflap = (head: string): boolean => head.startsWith('<') && /<structure[\s>]/.test(head);

/** The signs are all ASCII. Dropping the rest drops byte order marks and the zeros of UTF-16. */
function headOf(bytes: Uint8Array): string {
  const ascii = bytes.subarray(0, HEAD_BYTES).filter((byte) => byte > 0 && byte < 128);
  return decodeText(ascii, HEAD_BYTES).trimStart();
}

function isJson(bytes: Uint8Array): boolean {
  try {
    JSON.parse(decodeText(bytes, MAX_AUTOMATON_BYTES));
    return true;
  } catch {
    return false;
  }
}
