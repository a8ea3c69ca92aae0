/** Moves files between an element and the user's disk: download, pick and drop. */
import { FliperamaError, tooLarge, type Source } from '@fliperama/common';
import { renewGesture } from './gestures.ts';
import { parseNamed } from './sources.ts';

/** Offers a text, or bytes in parts, to the user as a file. */
export function download(name: string, content: string | readonly (string | Uint8Array)[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([content].flat() as BlobPart[], { type: 'application/octet-stream' }),
  );
  link.download = name;
  link.click();
  // The browser needs the address until it has begun to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Opens the file chooser, for endings such as `.csv,.json`. Call it from a click. */
export function pickFile(accept: string, onFile: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.onchange = () => {
    renewGesture();
    if (input.files?.[0]) onFile(input.files[0]);
  };
  input.click();
}

/**
 * Takes files dropped on `host` until `signal` aborts. While one hovers, the host has the attribute
 * `data-dropping`, which the theme outlines.
 */
export function acceptDrops(
  host: HTMLElement,
  signal: AbortSignal,
  onFile: (file: File) => void,
): void {
  const listener = (event: DragEvent): void => {
    const transfer = event.dataTransfer;
    if (!transfer?.types.includes('Files')) return;
    event.preventDefault();
    host.toggleAttribute('data-dropping', event.type === 'dragover');
    if (event.type === 'drop') Array.from(transfer.files).forEach((file) => onFile(file));
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    host.addEventListener(type, listener, { signal });
  }
}

/** Reads a picked or dropped file and parses it. Every problem names the file. */
export async function readFile<Value>(
  file: File,
  maxBytes: number,
  parse: (source: Source) => Value,
): Promise<Value> {
  if (file.size > maxBytes) throw new FliperamaError({ ...tooLarge(maxBytes), file: file.name });
  return parseNamed(file.name, new Uint8Array(await file.arrayBuffer()), parse);
}
