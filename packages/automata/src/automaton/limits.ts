/** How large an automaton may be. */
import { FliperamaError, MEGABYTE } from '@fliperama/common';
import { problem } from './problems.ts';

/** The size past which an automaton file is refused unread. */
export const MAX_AUTOMATON_BYTES = 20 * MEGABYTE;

const MAX_STATES = 50_000;
const MAX_SYMBOLS = 1000;
const MAX_CELLS = 5_000_000;

/** Refuses counts that are past a limit, and names it. */
export function checkSize(states: number, symbols: number, cells = states * symbols): void {
  if (states > MAX_STATES) throw new FliperamaError(problem('too-many-states', MAX_STATES));
  if (symbols > MAX_SYMBOLS) throw new FliperamaError(problem('too-many-symbols', MAX_SYMBOLS));
  if (cells > MAX_CELLS) throw new FliperamaError(problem('table-too-large', MAX_CELLS));
}
