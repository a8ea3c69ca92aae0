/** Searches files, folders and zips for automata, and accounts for everything else in them. */
import { MAX_AUTOMATON_BYTES } from '@fliperama/automata';
import { FliperamaError, defaultLang, problemsOf, tooLarge } from '@fliperama/common';
import { Budget, OverLimit } from './budget.ts';
import { contentOf, isFeedback, namesAutomaton, namesZip } from './content.ts';
import { submissionProblem as problem } from '../problems.ts';
import { listSubmissions } from './rows.ts';
import { filesOf } from './upload.ts';
import type { Found, Skipped, Submission, Upload, UploadedFile } from './upload.ts';
import { openZip } from './zip.ts';

/** All that was handed in, in the order of the names. */
export interface Collection {
  readonly submissions: Submission[];
  readonly skipped: Skipped[];
}

const ARCHIVE = /\.(rar|7z|tar|t?gz|bz2|xz)$/i;
const HIDDEN = /^(\.|__MACOSX$|node_modules$)/;
const MAX_DEPTH = 32;

/** Finds the submissions. It throws only past a limit: any other fault is one submission's reason. */
export function collectSubmissions(uploads: readonly Upload[]): Collection {
  const found = search(uploads);
  const submissions = listSubmissions(found);
  const listed = new Set<Submission | undefined>(submissions);
  const skipped = found
    .flatMap(filesOf)
    .filter(({ submission }) => !listed.has(submission))
    .map((file): Skipped => ({ file: file.path, reason: whySkipped(file) }));
  return { submissions, skipped };
}

/** Why a file is no submission. */
export function whySkipped({ path, reason }: Found): Skipped['reason'] {
  return reason ?? (ARCHIVE.test(path) ? 'archive' : 'other-type');
}

/** Opens every folder and zip. A file of no known kind is kept, as doubtful, if its path is `wanted`. */
export function search(uploads: readonly Upload[], wanted?: (path: string) => boolean): Found[] {
  const budget = new Budget();
  const byName = new Intl.Collator(defaultLang, { numeric: true });
  const reads: (() => void)[] = [];

  function visit(upload: Upload, path: string, depth: number): Found {
    // What was named outright is wanted, even `.` or `../class`.
    if (depth > 0 && HIDDEN.test(upload.name)) return { path, reason: 'hidden' };
    if ('list' in upload) return enter(path, depth, () => upload.list());
    if ('link' in upload) return { path, reason: 'link' };

    const isZip = namesZip(upload.name);
    // The zip that wraps a whole class is not one of its files.
    if (!isZip || depth > 0) {
      budget.addFile();
      budget.addBytes(upload.size);
    } else new Budget().addBytes(upload.size);
    if (isZip) return read(upload, path, depth);
    const found = { path };
    reads.push(() => Object.assign(found, read(upload, path, depth)));
    return found;
  }

  function read(upload: UploadedFile, path: string, depth: number): Found {
    const { name, size } = upload;
    try {
      if (size > MAX_AUTOMATON_BYTES && namesAutomaton(name))
        throw new FliperamaError(tooLarge(MAX_AUTOMATON_BYTES));
      const source = upload.read();
      const content = contentOf(name, source);
      if (content === 'zip') return enter(path, depth, () => openZip(source, budget));
      if (content === 'other' && isFeedback(source)) return { path, feedback: true };
      if (content === 'other' && !wanted?.(path)) return { path };
      return { path, submission: { file: path, source }, doubtful: content !== 'automaton' };
    } catch (error) {
      const failed = failure(path, error);
      return namesAutomaton(name) || namesZip(name) ? failed : { path };
    }
  }

  function enter(path: string, depth: number, list: () => Iterable<Upload>): Found {
    try {
      if (depth >= MAX_DEPTH) throw new FliperamaError(problem('nested-too-deep', MAX_DEPTH));
      const uploads = [...list()].sort((one, other) => byName.compare(one.name, other.name));
      // An empty folder may get a row, so it counts as a file.
      if (uploads.length === 0) budget.addFile();
      const prefix = path.replace(/\/$/, '');
      return { path, held: uploads.map((it) => visit(it, `${prefix}/${it.name}`, depth + 1)) };
    } catch (error) {
      return failure(path, error);
    }
  }

  const found = uploads.map((upload) => visit(upload, upload.name, 0));
  // Files are read only once the batch is known to be within the limits. A zip under another name
  // adds its own to the list.
  for (const each of reads) each();
  return found;
}

function failure(path: string, error: unknown): Found {
  if (error instanceof OverLimit) throw error;
  return { path, submission: { file: path, problems: problemsOf(error) } };
}
