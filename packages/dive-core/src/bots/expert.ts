/**
 * Monte Carlo search: try each action in many imagined futures, and take the one that wins most.
 * Every action meets the same futures, so the differences between them are not drowned in luck.
 */
import { meanInterval } from '@fliperama/common';
import type { DiveAction } from '../game/actions.ts';
import { FLOOR } from '../game/sea.ts';
import { diverAt, type DiveView } from '../game/state.ts';
import { VALUES } from '../solver/cargoes.ts';
import type { Hint } from '../solver/hints.ts';
import { findOf } from '../solver/position.ts';
import { cheapestItem } from './heuristic.ts';
import { imagine, playOut, type Outcome } from './playout.ts';

/** The most actions played out for one decision. Work is counted, never timed, so games repeat. */
const BUDGET = 40_000;
/** How many futures pass between two looks at whether the choice is already clear. */
const ROUND = 100;
/** What a point is worth beside a win: enough to decide between equal chances. */
const POINT = 0.002;

/** The action with the best chance of winning. */
export function search(
  view: DiveView,
  legal: readonly DiveAction[],
  random: () => number,
): DiveAction {
  const actions = legal.filter((action) => isSensible(action, view));
  if (actions.length === 1) return actions[0] as DiveAction;
  const trials = tryOut(view, actions, random, isClear);
  return leader(trials).action;
}

/** The expert's opinion of every legal action, from its whole budget. */
export function estimateHints(
  view: DiveView,
  legal: readonly DiveAction[],
  random: () => number,
): Hint[] {
  const trials = tryOut(view, legal, random, () => false);
  const [first, second] = trials as [Trial, Trial];
  // A search is followed by a choice, and leaving the find is the same as having passed.
  if (first.action.type === 'search' && leader([first, second]) === second)
    trials[0] = { ...second, action: first.action };
  const best = leader(trials.filter(({ action }) => isSensible(action, view)));
  return trials.map((trial) => ({
    action: trial.action,
    expectedScore: trial.score / trial.futures,
    survival: trial.homes / trial.futures,
    winChance: trial.win / trial.futures,
    best: trial === best,
  }));
}

/** The sums of one action's outcomes over the futures so far. */
interface Trial {
  readonly action: DiveAction;
  futures: number;
  win: number;
  score: number;
  homes: number;
  merit: number;
  /** Its lead in merit over each action, summed, and the same for the lead's square. */
  readonly leads: readonly { sum: number; squares: number }[];
}

function tryOut(
  view: DiveView,
  actions: readonly DiveAction[],
  random: () => number,
  isEnough: (trials: readonly Trial[]) => boolean,
): Trial[] {
  const trials = actions.map((action): Trial => {
    const leads = actions.map(() => ({ sum: 0, squares: 0 }));
    return { action, futures: 0, win: 0, score: 0, homes: 0, merit: 0, leads };
  });
  for (let work = 0, futures = 1; work < BUDGET; futures++) {
    const future = imagine(view, random);
    const outcomes = actions.map((action) => playOut(future, action));
    trials.forEach((trial, index) => addOutcome(trial, outcomes[index] as Outcome, outcomes));
    for (const outcome of outcomes) work += outcome.work;
    if (futures % ROUND === 0 && isEnough(trials)) break;
  }
  return trials;
}

/** `rivals` has the outcome of every action in the same future. */
function addOutcome(trial: Trial, outcome: Outcome, rivals: readonly Outcome[]): void {
  trial.futures++;
  trial.win += outcome.win;
  trial.score += outcome.score;
  trial.homes += outcome.home ? 1 : 0;
  trial.merit += meritOf(outcome);
  trial.leads.forEach((leads, index) => {
    const lead = meritOf(outcome) - meritOf(rivals[index] as Outcome);
    leads.sum += lead;
    leads.squares += lead * lead;
  });
}

/** Rules out actions that another always matches, and the ways to wait for ever at the bottom. */
function isSensible(action: DiveAction, view: DiveView): boolean {
  const { cargo, depth } = diverAt(view);
  if ('index' in action) return action.index === cheapestItem(cargo);
  if (action.type === 'pass') return view.rules === 'board';
  if (cargo.length > 0) return true;
  const bestOnFloor = depth === FLOOR && findOf(view) === VALUES - 1;
  return action.type === 'leave' ? !bestOnFloor : action.type !== 'down';
}

/** Whether the leader is ahead of every other action with 95% confidence. */
function isClear(trials: readonly Trial[]): boolean {
  const { futures, leads } = leader(trials);
  return leads.every(({ sum, squares }) => meanInterval(futures, sum, squares).low >= 0);
}

/** The first of those with the best average merit. */
function leader(trials: readonly Trial[]): Trial {
  const merits = trials.map(({ merit, futures }) => merit / futures);
  return trials[merits.indexOf(Math.max(...merits))] as Trial;
}

function meritOf({ win, score }: Outcome): number {
  return win + POINT * score;
}
