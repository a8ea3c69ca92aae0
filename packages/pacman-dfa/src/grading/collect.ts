/** Searches files, folders and zips for automata, and accounts for everything else in them. */
import { FliperamaError, problemsOf, type Problem, type Source } from '@fliperama/common';
import { tooLarge } from '@fliperama/common/internal';
import type { Automaton } from '../automaton/automaton.ts';
import { MAX_AUTOMATON_BYTES } from '../automaton/limits.ts';
import { Budget, OverLimit } from './budget.ts';
import { problem } from './problems.ts';
import { listSubmissions, type Found } from './students.ts';
import type { Upload } from './upload.ts';
import { openZip } from './zip.ts';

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

/** All that was handed in, in the order of the names. */
export interface Collection {
  readonly submissions: Submission[];
  readonly skipped: Skipped[];
}

const AUTOMATON = /\.(jff|json)$/i;
const ZIP = /\.zip$/i;
const ARCHIVE = /\.(rar|7z|tar|t?gz|bz2|xz)$/i;
const HIDDEN = /^(\.|__MACOSX$|node_modules$)/;
const MAX_DEPTH = 32;

/** Finds the submissions. It throws only past a limit: any other fault is one submission's reason. */
export function collectSubmissions(uploads: readonly Upload[]): Collection {
  const budget = new Budget();
  const skipped: Skipped[] = [];
  const byName = new Intl.Collator('en', { numeric: true });
  const reads: (() => void)[] = [];

  function skip(file: string, reason: Skipped['reason']): [] {
    skipped.push({ file, reason });
    return [];
  }

  function visit(upload: Upload, file: string, depth: number): Found[] {
    // What was named outright is wanted, even `.` or `../class`.
    if (depth > 0 && HIDDEN.test(upload.name)) return skip(file, 'hidden');
    if ('list' in upload) return [enter(file, depth, () => upload.list())];
    if ('link' in upload) return skip(file, 'link');

    const isZip = ZIP.test(upload.name);
    // The zip that wraps a whole class is not one of its files.
    if (!isZip || depth > 0) {
      budget.addFile();
      budget.addBytes(upload.size);
    } else new Budget().addBytes(upload.size);
    if (isZip) return [enter(file, depth, () => openZip(upload.read(), budget))];
    if (!AUTOMATON.test(upload.name))
      return skip(file, ARCHIVE.test(file) ? 'archive' : 'other-type');

    const found = { submission: { file, source: '' } as Submission };
    reads.push(() => {
      try {
        if (upload.size > MAX_AUTOMATON_BYTES)
          throw new FliperamaError(tooLarge(MAX_AUTOMATON_BYTES));
        found.submission = { file, source: upload.read() };
      } catch (error) {
        found.submission = failure(file, error);
      }
    });
    return [found];
  }

  function enter(folder: string, depth: number, list: () => Iterable<Upload>): Found {
    try {
      if (depth >= MAX_DEPTH) throw new FliperamaError(problem('nested-too-deep', MAX_DEPTH));
      const uploads = [...list()].sort((one, other) => byName.compare(one.name, other.name));
      // An empty folder may get a row, so it counts as a file.
      if (uploads.length === 0) budget.addFile();
      const prefix = folder.replace(/\/$/, '');
      return {
        folder,
        held: uploads.flatMap((it) => visit(it, `${prefix}/${it.name}`, depth + 1)),
      };
    } catch (error) {
      return { submission: failure(folder, error) };
    }
  }

  const found = uploads.flatMap((upload) => visit(upload, upload.name, 0));
  // Automata are read only once the whole batch is known to be within the limits.
  for (const read of reads) read();
  return { submissions: listSubmissions(found), skipped };
}

function failure(file: string, error: unknown): Submission {
  if (error instanceof OverLimit) throw error;
  return { file, problems: problemsOf(error) };
}
