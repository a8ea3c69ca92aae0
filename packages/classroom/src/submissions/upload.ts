/** What a teacher was handed, as a tree that is read only as needed, and what becomes of each file. */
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

/** One row to be: a file's content, or the reason why there is none. */
export type Submission = { readonly file: string } & (
  { readonly source: Source } | { readonly problems: readonly Problem[] }
);

/** A file that was not graded. An `archive` is of a kind other than zip. */
export interface Skipped {
  readonly file: string;
  readonly reason: 'other-type' | 'archive' | 'hidden' | 'link';
}

/** What a search found: a submission, a folder or zip, or with neither a file of another kind. */
export interface Found {
  readonly path: string;
  readonly submission?: Submission;
  /** The submission shows no sign of an automaton, so it yields to its student's other work. */
  readonly doubtful?: boolean;
  readonly held?: readonly Found[];
  /** It is a page of feedback that an earlier run left beside the work. */
  readonly feedback?: boolean;
  /** Why it was not read. */
  readonly reason?: Skipped['reason'];
}

/** The last part of its path. */
export function nameOf({ path }: Pick<Found, 'path'>): string {
  return path.slice(path.lastIndexOf('/', path.length - 2) + 1).replace('/', '');
}

/** Whether it is, or holds, a submission. */
export function hasWork({ submission, held = [] }: Found): boolean {
  return !!submission || held.some(hasWork);
}

/** Every file in it, however deep. */
export function filesOf(found: Found): Found[] {
  return found.held?.flatMap(filesOf) ?? [found];
}
