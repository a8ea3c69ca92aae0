/** The limits on one batch of submissions. */
import { FliperamaError, MEGABYTE } from '@fliperama/common';
import { submissionProblem as problem } from '../problems.ts';

/** The most files in one batch. */
export const MAX_SUBMISSION_FILES = 50_000;

/** The most bytes in one batch, once unpacked. */
export const MAX_SUBMISSION_BYTES = 200 * MEGABYTE;

/** A limit was passed. Unlike a fault in one file, it stops the whole batch. */
export class OverLimit extends FliperamaError {}

/** The refusal of a batch with too many files. */
export const tooManyFiles = (): OverLimit =>
  new OverLimit(problem('too-many-files', MAX_SUBMISSION_FILES));

/** Counts files and bytes as they are found, and refuses as soon as there are too many. */
export class Budget {
  private files = 0;
  private bytes = 0;

  /** Counts one file. */
  addFile(): void {
    if (++this.files > MAX_SUBMISSION_FILES) throw tooManyFiles();
  }

  /** Counts some bytes. */
  addBytes(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > MAX_SUBMISSION_BYTES) {
      throw new OverLimit(problem('submissions-too-large', MAX_SUBMISSION_BYTES / MEGABYTE));
    }
  }
}
