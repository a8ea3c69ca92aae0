/**
 * Splits a solo game's score into luck and skill. The expected score moves only when dice are
 * rolled, a find is drawn or a choice is made, so adding up those moves leads from the expectation
 * at the start to the score at the end.
 */
import { FliperamaError, defineProblems } from '@fliperama/common';
import { legalActions, type DiveAction } from '../game/actions.ts';
import type { DiveView } from '../game/state.ts';
import { worth } from '../game/treasure.ts';
import { findOf, isSolvable, positionOf, type Position } from '../solver/position.ts';
import { asGood, solver } from '../solver/solver.ts';
import type { Step } from '../turn/draft.ts';
import { solverProblems } from '../words/index.ts';

/** The part of a `DiveRecord` that a review reads. */
export interface PlayedGame {
  readonly steps: readonly Step[];
  readonly actions: readonly DiveAction[];
}

/** One choice, with the position in which it was made. */
export interface Decision extends Position {
  readonly turn: number;
  /** The value of the find that was being decided on. */
  readonly find?: number;
  readonly chosen: DiveAction;
  /** The same as `chosen` whenever that was as good as any. */
  readonly best: DiveAction;
  /** The expected score with the best choice. */
  readonly bestScore: number;
  /** The expected points given away. It is exactly 0 unless this was a mistake. */
  readonly loss: number;
}

/** One move of the expected score. */
export interface Swing {
  readonly turn: number;
  readonly cause: 'dice' | 'find' | 'mistake';
  readonly change: number;
  /** After the change. */
  readonly expectedScore: number;
}

/** A game explained: `score` = `atStart` + `luck` - `mistakes`. */
export interface Review {
  readonly over: boolean;
  /** The final score or, until the game is over, what best play would now average. */
  readonly score: number;
  /** What best play averages with this tank. */
  readonly atStart: number;
  readonly luck: number;
  readonly mistakes: number;
  readonly decisions: readonly Decision[];
  readonly swings: readonly Swing[];
}

const SCORE = 'expectedScore';

/** Reviews a game that is known to be solo and classic. */
export function reviewSolo({ steps, actions }: PlayedGame): Review {
  const decisions: Decision[] = [];
  const swings: Swing[] = [];
  let luck = 0;
  steps.forEach((step, index) => {
    const swing = luckOf(step);
    if (swing) swings.push(swing);
    luck += swing?.change ?? 0;
    const chosen = actions[index];
    if (!chosen) return;
    const decision = judge(step.state, chosen);
    const { turn, loss, bestScore } = decision;
    decisions.push(decision);
    if (loss > 0) {
      swings.push({ turn, cause: 'mistake', change: -loss, expectedScore: bestScore - loss });
    }
  });
  const { state } = steps.at(-1) as Step;
  const [first] = legalActions(state);
  return {
    over: !first,
    score: first ? judge(state, first).bestScore : worth(state.divers[0]?.hauls[0] ?? []),
    atStart: solver().breathe({ air: state.tank, depth: 0, returning: false, cargo: [] }, SCORE),
    luck,
    mistakes: decisions.reduce((sum, { loss }) => sum + loss, 0),
    decisions,
    swings,
  };
}

function judge(view: DiveView, chosen: DiveAction): Decision {
  const at = positionOf(view);
  const find = findOf(view);
  const best = solver().best(at, legalActions(view), find);
  const bestScore = solver().act(at, best, SCORE, find);
  const score = solver().act(at, chosen, SCORE, find);
  const verdict = asGood(score, bestScore)
    ? { best: chosen, loss: 0 }
    : { best, loss: bestScore - score };
  return { turn: view.turn, ...at, find, chosen, bestScore, ...verdict };
}

/** A solo step draws at most once, and after the draw neither air nor cargo changes. */
function luckOf({ state, events }: Step): Swing | undefined {
  const at = positionOf(state);
  const swing = (cause: Swing['cause'], before: number, after: number): Swing => ({
    turn: state.turn,
    cause,
    change: after - before,
    expectedScore: after,
  });
  for (const event of events) {
    if (event.type === 'swam') {
      const before = solver().swim({ ...at, depth: event.from }, SCORE);
      return swing('dice', before, solver().arrive(at, SCORE));
    }
    if (event.type === 'found') {
      const before = solver().act(at, { type: 'search' }, SCORE);
      return swing('find', before, solver().weigh(at, event.value, SCORE));
    }
  }
  return undefined;
}

const problem = defineProblems(solverProblems);

/** Returns the game as plain data, or refuses it with the reason. */
export function checkReviewable({ steps, actions }: PlayedGame): PlayedGame {
  const { state } = steps[0] as Step;
  if (isSolvable(state)) return { steps, actions };
  const divers = state.rules === 'classic' ? state.divers.length : undefined;
  throw new FliperamaError(problem('not-reviewable', divers));
}

/** Reviews a solo classic game, finished or not, from its `DiveRecord`. Others are refused. */
export function review(game: PlayedGame): Review {
  return reviewSolo(checkReviewable(game));
}
