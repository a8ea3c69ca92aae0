/**
 * Reads the list of entries at the end of a zip. fflate's own reader hides the flags, checksums and
 * raw names, and gives up on a whole archive for one bad entry.
 */
import { FliperamaError } from '@fliperama/common';
import { MAX_SUBMISSION_FILES, OverLimit, tooManyFiles } from './budget.ts';
import { decodeName } from './names.ts';
import { submissionProblem as problem } from '../problems.ts';

/** What the directory claims about one entry. */
export interface ZipEntry {
  /** A folder's ends with a slash. */
  readonly path: string;
  readonly encrypted: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packedSize: number;
  /** Where its local header starts. */
  readonly offset: number;
}

/** Folders and system files are entries too, so a zip may list several for each file that counts. */
const MAX_ENTRIES = 4 * MAX_SUBMISSION_FILES;
const END = 0x06054b50;
const END_LENGTH = 22;
const ZIP64_LOCATOR = 0x07064b50;
const ENTRY = 0x02014b50;
/** A 32-bit field with this value has its real one in the entry's Zip64 extra. */
const IN_ZIP64 = 0xffffffff;
const extras = { zip64: 0x0001, unicodePath: 0x7075 };

/** Little-endian numbers in some bytes. Reading past the end throws. */
export function fieldsOf(bytes: Uint8Array): Record<'u16' | 'u32' | 'u64', (at: number) => number> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return {
    u16: (at) => view.getUint16(at, true),
    u32: (at) => view.getUint32(at, true),
    u64: (at) => Number(view.getBigUint64(at, true)),
  };
}

/** Every entry of a zip. Refuses one whose directory is missing or broken. */
export function readDirectory(zip: Uint8Array): ZipEntry[] {
  try {
    return readEntries(zip);
  } catch (error) {
    if (error instanceof OverLimit) throw error;
    throw new FliperamaError(problem('damaged-zip'));
  }
}

function readEntries(zip: Uint8Array): ZipEntry[] {
  const { u16, u32, u64 } = fieldsOf(zip);
  // A comment of up to 64 kB may follow the end record.
  let end = zip.length - END_LENGTH;
  while (u32(end) !== END) if (--end < zip.length - END_LENGTH - 0xffff) throw new RangeError();
  const end64 = end >= 20 && u32(end - 20) === ZIP64_LOCATOR ? u64(end - 12) : undefined;
  const count = end64 === undefined ? u16(end + 10) : u64(end64 + 32);
  let at = end64 === undefined ? u32(end + 16) : u64(end64 + 48);

  const entries: ZipEntry[] = [];
  while (entries.length < count) {
    if (u32(at) !== ENTRY) throw new RangeError();
    if (entries.length === MAX_ENTRIES) throw tooManyFiles();
    const nameEnd = at + 46 + u16(at + 28);
    const extraEnd = nameEnd + u16(at + 30);
    const extra = readExtras(zip.subarray(nameEnd, extraEnd));
    const zip64 = fieldsOf(extra.get(extras.zip64) ?? new Uint8Array());
    let widened = 0;
    const wide = (value: number): number => (value === IN_ZIP64 ? zip64.u64(8 * widened++) : value);
    const name = extra.get(extras.unicodePath)?.subarray(5) ?? zip.subarray(at + 46, nameEnd);
    entries.push({
      path: decodeName(name).replaceAll('\\', '/'),
      encrypted: (u16(at + 8) & 1) === 1,
      method: u16(at + 10),
      checksum: u32(at + 16),
      size: wide(u32(at + 24)),
      packedSize: wide(u32(at + 20)),
      offset: wide(u32(at + 42)),
    });
    at = extraEnd + u16(at + 32);
  }
  return entries;
}

function readExtras(bytes: Uint8Array): Map<number, Uint8Array> {
  const { u16 } = fieldsOf(bytes);
  const found = new Map<number, Uint8Array>();
  for (let at = 0; at + 4 <= bytes.length; at += 4 + u16(at + 2)) {
    found.set(u16(at), bytes.subarray(at + 4, at + 4 + u16(at + 2)));
  }
  return found;
}
