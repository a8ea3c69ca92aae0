/** How large an automaton may be, and how many of its problems are listed. */
import { FliperamaError, MEGABYTE, type Problem } from '@fliperama/common';
import { draftProblem as problem } from '../problems.ts';

/** The size past which an automaton file is refused unread. */
export const MAX_AUTOMATON_BYTES = 20 * MEGABYTE;

const MAX_STATES = 50_000;
/** The most symbols that an alphabet may have. */
export const MAX_SYMBOLS = 1000;
const MAX_CELLS = 5_000_000;

/** Refuses counts that are past a limit, and names it. */
export function checkSize(states: number, symbols: number, cells = states * symbols): void {
  if (states > MAX_STATES) throw new FliperamaError(problem('too-many-states', MAX_STATES));
  if (symbols > MAX_SYMBOLS) throw new FliperamaError(problem('too-many-symbols', MAX_SYMBOLS));
  if (cells > MAX_CELLS) throw new FliperamaError(problem('table-too-large', MAX_CELLS));
}

const MAX_WORK = 30_000_000;

/** Refuses a construction that would take seconds, though it has few states: their sets are huge. */
export function checkWork(steps: number): void {
  if (steps > MAX_WORK) throw new FliperamaError(problem('too-much-work', MAX_WORK));
}

const MAX_LISTED = 1000;

/** Collects the first thousand problems, and counts the rest, since a file may hold a million. */
export class Findings {
  private readonly listed: Problem[] = [];
  private unlisted = 0;

  /** Notes a problem. It is worded only if it will be listed. */
  add(word: () => Problem): void {
    if (this.listed.length < MAX_LISTED) this.listed.push(word());
    else this.unlisted++;
  }

  /** The problems, in the order in which they came. */
  list(): Problem[] {
    const { listed, unlisted } = this;
    return unlisted > 0 ? [...listed, problem('more-problems', unlisted)] : listed;
  }
}
