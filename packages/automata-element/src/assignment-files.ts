/** Moves an assignment's files, which come in numbers and as zips, to and from the user's disk. */
import { renewGesture } from '@fliperama/element-kit';

/** Offers text or bytes as a file, under a name that any disk takes. */
export function saveFile(stem: string, ending: string, parts: (string | Uint8Array)[]): string {
  const link = document.createElement('a');
  const safe = stem.replace(/[^\p{L}\p{M}\p{N}'_-]+/gu, ' ').trim();
  link.download = `${[...safe].slice(0, 80).join('') || 'fliperama'}.${ending}`;
  link.href = URL.createObjectURL(
    new Blob(parts as BlobPart[], { type: 'application/octet-stream' }),
  );
  link.click();
  // The browser needs the address until it has begun to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}

/** Opens the chooser for several files, or for a folder's. Call it from a click. */
export function pickFiles(what: 'files' | 'folder', onFiles: (files: File[]) => void): void {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', multiple: true, webkitdirectory: what === 'folder' });
  input.onchange = () => {
    renewGesture();
    if (input.files?.length) onFiles([...input.files]);
  };
  input.click();
}
