/** Opens a zip as a folder. Nothing is unpacked until it is read, and nothing touches a disk. */
import { FliperamaError } from '@fliperama/common';
import { Inflate, inflateSync } from 'fflate';
import { OverLimit, type Budget } from './budget.ts';
import { submissionProblem as problem } from '../problems.ts';
import type { Upload } from './upload.ts';
import { fieldsOf, readDirectory, type ZipEntry } from './zip-directory.ts';

const STORED = 0;
const DEFLATED = 8;
/** Deflate swells at most a thousandfold, so one piece cannot run far past the limit. */
const PIECE = 8192;

/** An entry, and where the part of its path that is still to be sorted into folders starts. */
type Unsorted = readonly [entry: ZipEntry, from: number];

/** What lies at the top of a zip. Bytes beyond an entry's claimed size are charged to `budget`. */
export function openZip(zip: Uint8Array, budget: Budget): Upload[] {
  function arrange(entries: readonly Unsorted[]): Upload[] {
    const files: Upload[] = [];
    const folders = new Map<string, Unsorted[]>();
    for (const [entry, from] of entries) {
      // Some tools begin paths with "/" or "./", which name no folder.
      const rest = entry.path.slice(from).replace(/^(\.{0,2}\/)+/, '');
      const slash = rest.indexOf('/');
      if (slash >= 0) {
        const name = rest.slice(0, slash);
        if (!folders.has(name)) folders.set(name, []);
        folders.get(name)?.push([entry, entry.path.length - rest.length + slash + 1]);
      } else if (rest !== '') {
        files.push({ name: rest, size: entry.size, read: () => unpack(zip, entry, budget) });
      }
    }
    return [
      ...files,
      ...Array.from(folders, ([name, held]) => ({ name, list: () => arrange(held) })),
    ];
  }
  return arrange(readDirectory(zip).map((entry) => [entry, 0]));
}

function unpack(zip: Uint8Array, entry: ZipEntry, budget: Budget): Uint8Array {
  const { encrypted, method, offset, packedSize, size } = entry;
  if (encrypted) throw new FliperamaError(problem('encrypted-entry'));
  if (method !== STORED && method !== DEFLATED) {
    throw new FliperamaError(problem('unknown-compression', method));
  }
  const content = new Uint8Array(size);
  let length = 0;
  const take = (piece: Uint8Array): void => {
    const excess = Math.min(piece.length, length + piece.length - size);
    if (excess > 0) budget.addBytes(excess);
    else content.set(piece, Math.min(length, size));
    length += piece.length;
  };
  try {
    const { u16 } = fieldsOf(zip);
    const start = offset + 30 + u16(offset + 26) + u16(offset + 28);
    const packed = zip.subarray(start, start + packedSize);
    if (method === STORED) take(packed);
    else inflate(packed, size, take);
  } catch (error) {
    if (error instanceof OverLimit) throw error;
    throw new FliperamaError(problem('damaged-entry'));
  }
  if (length === size && crc32(content) === entry.checksum) return content;
  throw new FliperamaError(problem('damaged-entry'));
}

function inflate(packed: Uint8Array, size: number, take: (piece: Uint8Array) => void): void {
  // A stream takes 160 kB of buffers, and a class has thousands of small files. The spare byte
  // shows an entry that is larger than it claims, which the stream then measures.
  const whole = packed.length <= PIECE && inflateSync(packed, { out: new Uint8Array(size + 1) });
  if (whole && whole.length <= size) return take(whole);
  let made = 0;
  const inflater = new Inflate((piece) => {
    made += piece.length;
    take(piece);
  });
  for (let at = 0; at < packed.length; at += PIECE) {
    // Real data never shrinks much on unpacking. This stops a wrong length that runs on for megabytes.
    if (at > 2 * made + 16 * PIECE) throw new RangeError();
    inflater.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  }
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  return value;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) {
    crc = (crc >>> 8) ^ (CRC_TABLE[(crc ^ (bytes[at] as number)) & 0xff] as number);
  }
  return ~crc >>> 0;
}
