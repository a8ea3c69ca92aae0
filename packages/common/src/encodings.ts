/** Tells which encoding a file's bytes are in, since few files say so. */

/** The upper half of code page 850, which DOS and Windows's zips use in Brazil and western Europe. */
const DOS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0';

const SAMPLE_BYTES = 1 << 16;
/** What a wrong code page makes of an accent: a capital, a symbol or a quote inside a word. */
const GARBLE =
  /[a-zß-ÿ][À-ÞŒŠŽ¡¿µ]|[a-z][“”‹™][a-zß-ÿ]|[‚„ƒˆ˜‡†‰¢¤¥¨¯¸\x80-\x9f\u02d8-\u02dd\u2200-\u25ff]\p{L}|\p{L}[‚„ƒˆ˜‡†‰¢£¤¥¨¯¸\x80-\x9f\u02d8-\u02dd\u2200-\u25ff]/gu;
const ACCENT = /[a-z][à-ü]|[à-ü][a-z]/g;
/** A cell or a line. Its bounds are the same bytes in UTF-8 and in every code page. */
const PIECE = /[^\r\n,;\t"]+/g;
/** Bytes that are not UTF-8, or are so only by chance, as `JOSÉ’S` from Windows is. */
const NOT_UTF8 = /\ufffd|[A-Z][\u0180-\u02ff\u0370-\u07ff]/;

type Decode = (bytes: Uint8Array) => string;

// Streaming avoids a shortcut in some Node versions that reads this as Latin-1 and loses "€".
const decodeWindows: Decode = (bytes) =>
  new TextDecoder('windows-1252').decode(bytes, { stream: true });
const decodeMac: Decode = (bytes) => new TextDecoder('macintosh').decode(bytes);

/** Reads code page 850, which `TextDecoder` lacks. */
export function decodeDos(bytes: Uint8Array): string {
  const codes = new Uint16Array(bytes).map((byte) => DOS.charCodeAt(byte - 128) || byte);
  return new TextDecoder('utf-16le').decode(codes);
}

/** Reads UTF-16, UTF-8, a code page, or UTF-8 to which an older program has added some lines. */
export function decodeBytes(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a byte order mark, UTF-16 shows in the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeMixed(bytes, likeliestPage(bytes));
  }
}

/** Reads what is UTF-8 as that, and the rest in a code page. */
function decodeMixed(bytes: Uint8Array, page: Decode): string {
  const unicode = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  if (!/[\xa0-\ufffc]/.test(unicode)) return page(bytes);
  const pieces = page(bytes).matchAll(PIECE);
  return unicode.replace(PIECE, (piece) => {
    const older = pieces.next().value?.[0] ?? piece;
    return NOT_UTF8.test(piece) ? older : piece;
  });
}

/** Windows-1252, unless the DOS or the Mac code page garbles fewer words. */
function likeliestPage(bytes: Uint8Array): Decode {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  // Only a Mac ends lines with a bare return. Its "í" and "ó" are Windows's apostrophe and dash.
  const fromMac = bytes.includes(0x0d) && !bytes.includes(0x0a);
  const pages = fromMac
    ? [decodeWindows, decodeMac, decodeDos]
    : [decodeWindows, decodeDos, decodeMac];
  const faults = pages.map((page) => {
    const text = decodeMixed(sample, page);
    const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
    return count(GARBLE) - (fromMac ? count(ACCENT) / SAMPLE_BYTES : 0);
  });
  return pages[faults.indexOf(Math.min(...faults))] ?? decodeWindows;
}
