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
  return actions[leader(tryOut(view, actions, random, isClear))] as DiveAction;
}

/** The expert's opinion of every legal action, from its whole budget. */
export function estimateHints(
  view: DiveView,
  legal: readonly DiveAction[],
  random: () => number,
): Hint[] {
  const trials = tryOut(view, legal, random, () => false);
  // A search is followed by a choice, and leaving the find is the same as having passed.
  if (legal[0]?.type === 'search' && leader(trials.slice(0, 2)) === 1) trials[0] = trials[1] ?? [];
  const sensible = trials.filter((_, index) => isSensible(legal[index] as DiveAction, view));
  const best = trials.indexOf(sensible[leader(sensible)] as Outcome[]);
  return trials.map((outcomes, index) => ({
    action: legal[index] as DiveAction,
    expectedScore: mean(outcomes, ({ score }) => score),
    survival: mean(outcomes, ({ home }) => Number(home)),
    winChance: mean(outcomes, ({ win }) => win),
    best: index === best,
  }));
}

/** For each action, its outcome in each future. */
type Trials = Outcome[][];

function tryOut(
  view: DiveView,
  actions: readonly DiveAction[],
  random: () => number,
  isEnough: (trials: Trials) => boolean,
): Trials {
  const trials: Trials = actions.map(() => []);
  for (let work = 0, futures = 1; work < BUDGET; futures++) {
    const future = imagine(view, random);
    actions.forEach((action, index) => {
      const outcome = playOut(future, action);
      trials[index]?.push(outcome);
      work += outcome.work;
    });
    if (futures % ROUND === 0 && isEnough(trials)) break;
  }
  return trials;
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
function isClear(trials: Trials): boolean {
  const best = trials[leader(trials)] as Outcome[];
  return trials.every((outcomes) => {
    let sum = 0;
    let squares = 0;
    outcomes.forEach((outcome, future) => {
      const lead = merit(best[future] as Outcome) - merit(outcome);
      sum += lead;
      squares += lead * lead;
    });
    return meanInterval(outcomes.length, sum, squares).low >= 0;
  });
}

function leader(trials: Trials): number {
  const merits = trials.map((outcomes) => mean(outcomes, merit));
  return merits.indexOf(Math.max(...merits));
}

function merit({ win, score }: Outcome): number {
  return win + POINT * score;
}

function mean(outcomes: readonly Outcome[], measure: (outcome: Outcome) => number): number {
  return outcomes.reduce((sum, outcome) => sum + measure(outcome), 0) / outcomes.length;
}
