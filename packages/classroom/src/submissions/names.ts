/** Reads file names, which older zip tools write in a code page without saying which. */
import { decodeDos, decodeText, normalizeText } from '@fliperama/common';

/** Scores a reading by the accented letters that names hold, where their case fits the word. */
function likelihood(name: string): number {
  const count = (letters: RegExp): number => name.match(letters)?.length ?? 0;
  return count(/(?<![A-Z]{2})[à-åç-ïñ-öù-ü](?![A-Z])|(?<![a-z])[ÁÂÃÇÉÊÍÓÔÕÚÑ]/g);
}

/** A name from UTF-8, or else from the likelier of the DOS and Windows code pages. */
export function decodeName(bytes: Uint8Array): string {
  const printable = bytes.map((byte) => byte || 0x3f);
  const name = decodeText(printable, Infinity);
  // macOS writes an accent apart from its letter.
  if (name.length < bytes.length) return normalizeText(name);
  const dos = decodeDos(printable);
  return likelihood(name) > likelihood(dos) ? name : dos;
}
