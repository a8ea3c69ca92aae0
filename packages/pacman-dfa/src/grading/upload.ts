/** What a teacher was handed, as a tree that is read only as needed, and what becomes of each file. */
import type { Automaton } from '../ghosts/automaton.ts';
import type { Problem, Source } from '@fliperama/common';

/** A file, on a disk or in a zip. */
export interface UploadedFile {
  readonly name: string;
  /** In bytes, as far as is known before reading. */
  readonly size: number;
  /** Its content. What this throws becomes the reason in the file's row. */
  read(): Uint8Array;
}

/** A folder, on a disk or in a zip. */
export interface UploadedFolder {
  readonly name: string;
  /** What lies directly in it, in any order. What this throws becomes the reason in its row. */
  list(): Iterable<Upload>;
}

/** A link to a folder. It is not followed, since it may lead in a circle or out of the class. */
export interface UploadedLink {
  readonly name: string;
  readonly link: true;
}

/** A file, a folder or a link. */
export type Upload = UploadedFile | UploadedFolder | UploadedLink;

/** One row to be: a file's content, a ghost that is already checked, or the reason for neither. */
export type Submission = { readonly file: string } & (
  | { readonly source: Source }
  | { readonly ghost: Automaton }
  | { readonly problems: readonly Problem[] }
);

/** A file that was not graded. An `archive` is of a kind other than zip. */
export interface Skipped {
  readonly file: string;
  readonly reason: 'other-type' | 'archive' | 'hidden' | 'link';
}
