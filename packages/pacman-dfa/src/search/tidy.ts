/** Makes a find fit to be read: no idle transition, no spare state, and a place for each. */
import { minimize } from '../analysis/index.ts';
import { layOut } from '../diagram/layout.ts';
import type { Automaton } from '../ghosts/automaton.ts';
import { signals } from '../ghosts/vocabulary.ts';
import {
  audibleSymbols,
  automatonOf,
  candidateOf,
  withTransition,
  type Candidate,
} from './candidate.ts';
import { rankingTrials, type Terms } from './goals.ts';
import { outcomesOf, type Trials } from './trials.ts';

/** The candidate as a stripped, minimal and laid out ghost, which scores no worse. */
export function tidy(terms: Terms, candidate: Candidate, name: string): Automaton {
  const symbols = audibleSymbols(terms.maze);
  const stripped = strip(terms, smallest(automatonOf(candidate), symbols));
  return layOut(automatonOf(smallest(automatonOf(stripped), symbols), name));
}

/** What the judge sees of a ghost, in the fewest states. */
export function smallest(ghost: Automaton, symbols: readonly number[]): Candidate {
  return candidateOf(minimize(automatonOf(candidateOf(ghost, symbols)), 'ghost'), symbols);
}

/** Drops each transition without which no tile turns safe and no game's catch comes later. */
function strip(terms: Terms, candidate: Candidate): Candidate {
  const { tiles, seeds } = rankingTrials(terms);
  const checks: ((lighter: Candidate) => boolean)[] = [];
  if (tiles) checks.push(keepsCatches(tiles, candidate, () => tiles.frames));
  if (seeds) checks.push(keepsCatches(seeds, candidate, (frame) => frame));

  let kept = candidate;
  // Dropping one transition may leave an earlier one idle, so it goes round until none falls.
  const cells = candidate.table.length;
  for (let cell = 0, left = cells; left > 0; cell = (cell + 1) % cells, left--) {
    const state = Math.floor(cell / signals.length);
    if (kept.table[cell] === state) continue;
    const lighter = withTransition(kept, cell, state);
    if (!checks.every((check) => check(lighter))) continue;
    kept = lighter;
    left = cells;
  }
  return kept;
}

/** A check that another ghost makes every catch of `original`, each by its deadline. */
function keepsCatches(
  trials: Trials,
  original: Candidate,
  deadline: (frame: number) => number,
): (other: Candidate) => boolean {
  const catches = outcomesOf(trials, original);
  return (other) => {
    const outcome = trials.of(other);
    return catches.every(
      (frame, index) => frame === null || (outcome(index) ?? Infinity) <= deadline(frame),
    );
  };
}
