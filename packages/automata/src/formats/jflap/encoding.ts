/** Decodes an XML file in the encoding that it declares, as JFLAP does. */
import { FliperamaError, type Source } from '@fliperama/common';
import { jflapProblem as problem } from '../../problems.ts';

/** Every platform has it, but the language's own types leave it out. */
declare const TextDecoder: new (label: string) => {
  decode(bytes: Uint8Array, options: { stream: boolean }): string;
};

const DECLARATION = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']([^"']+)["']/;
const DECLARATION_BYTES = 200;

/**
 * The text of bytes that declare a legacy encoding. Any other source is given back as it is:
 * Unicode shows in the bytes themselves, and editors often leave its declaration wrong.
 */
export function decodeAsDeclared(source: Source): Source {
  if (typeof source === 'string') return source;
  const name = DECLARATION.exec(String.fromCharCode(...source.subarray(0, DECLARATION_BYTES)))?.[1];
  if (!name || /utf|ascii|unicode/i.test(name)) return source;
  // Java has names of its own, such as ISO8859_2 and MacRoman.
  const java = name.replace(/^(x-)?MacRoman$/i, 'macintosh').replaceAll('_', '-');
  for (const label of [name, java]) {
    try {
      // Streaming avoids a shortcut in some Node versions that loses Windows-1252's "€".
      return new TextDecoder(label).decode(source, { stream: true });
    } catch {
      // The platform does not know this name.
    }
  }
  if (source.every((byte) => byte < 0x80)) return source;
  throw new FliperamaError(problem('xml-encoding', name, { line: 1 }));
}
