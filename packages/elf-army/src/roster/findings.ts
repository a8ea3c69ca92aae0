/** Gathers a roster's errors and warnings, so that all are told at once. */
import { FliperamaError, type Problem } from '@fliperama/common';
import { ColumnsRead } from './columns.ts';
import { DecimalGuesses } from './numbers.ts';
import { rosterProblem } from '../words/index.ts';

const MAX_PROBLEMS = 10_000;

/** The problems and the columns found so far. */
export class Findings {
  readonly warnings: Problem[] = [];
  readonly columns = new ColumnsRead();
  readonly decimals = new DecimalGuesses();
  /** A column was met that means something, but only in the other sort of roster. */
  unusedFields = false;
  private readonly errors: Problem[] = [];

  /** Whether the roster will be refused. */
  get hasErrors(): boolean {
    return this.errors.length > 0;
  }

  /** Notes an error. Reading goes on, unless there are too many to be of use. */
  error(problem: Problem): void {
    if (this.errors.length === MAX_PROBLEMS) {
      throw new FliperamaError([...this.errors, rosterProblem('too-many-problems', MAX_PROBLEMS)]);
    }
    this.errors.push(problem);
  }

  /** Notes something that was skipped or is in doubt. */
  warn(problem: Problem): void {
    if (this.warnings.length < MAX_PROBLEMS) this.warnings.push(problem);
  }

  /** Throws the errors, if there are any, in the file's order. */
  refuseOnErrors(): void {
    if (this.errors.length === 0) return;
    throw new FliperamaError(this.errors.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
  }
}
