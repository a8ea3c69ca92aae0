/** What a class handed in, as the classroom package finds it, and ghosts that need no reading. */
import * as classroom from '@fliperama/classroom/submissions';
import type { Skipped, Upload } from '@fliperama/classroom/submissions';
import type { Problem, Source } from '@fliperama/common';
import type { Automaton } from '../ghosts/automaton.ts';

/** One row to be: a file's content, a ghost that is already checked, or the reason for neither. */
export type Submission = { readonly file: string } & (
  | { readonly source: Source }
  | { readonly ghost: Automaton }
  | { readonly problems: readonly Problem[] }
);

/** All that was handed in, in the order of the names. */
export interface Collection {
  readonly submissions: Submission[];
  readonly skipped: Skipped[];
}

/** Finds the submissions. It throws only past a limit: any other fault is one submission's reason. */
export function collectSubmissions(uploads: readonly Upload[]): Collection {
  return classroom.collectSubmissions(uploads);
}
