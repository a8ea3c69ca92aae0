/** Moves an assignment's files, which come in numbers and as zips, to and from the user's disk. */
import { download, renewGesture } from '@fliperama/element-kit';

/** Offers text or bytes as a file, under a name that any disk takes. */
export function saveFile(stem: string, ending: string, parts: (string | Uint8Array)[]): string {
  const safe = stem.replace(/[^\p{L}\p{M}\p{N}'_-]+/gu, ' ').trim();
  const name = `${[...safe].slice(0, 80).join('') || 'fliperama'}.${ending}`;
  download(name, parts);
  return name;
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
