/** Reads file names, which older zip tools write in a code page without saying which. */
import { decodeText, normalizeText } from '@fliperama/common/internal';

/** The upper half of code page 850, which Windows uses for zips in Brazil and western Europe. */
const DOS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0';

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
  const dos = Array.from(printable, (byte) => DOS[byte - 128] ?? String.fromCharCode(byte)).join(
    '',
  );
  return likelihood(name) > likelihood(dos) ? name : dos;
}
