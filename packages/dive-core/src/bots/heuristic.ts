/** Play by rule of thumb: take whatever the air seems to allow. */
import type { DiveAction } from '../game/actions.ts';
import { FLOOR, MAX_CARGO, ZONE_VALUES } from '../game/sea.ts';
import { diverAt, stackHere, type DiveView } from '../game/state.ts';
import type { Item } from '../game/treasure.ts';

/** The air that `bot:careful` wants, as a multiple of what the way home takes on average. */
export const CAREFUL = 1.25;
/** `bot:greedy` counts on better dice than the average. */
export const GREEDY = 0.95;

/** The average swim, by weight carried. */
const PACE = [4, 3, 2, 10 / 9, 4 / 9, 1 / 9];
/** What a rival is expected to pick up on the way, on top of what is in hand. */
const RIVALS_GAIN = 0.5;
/** A treasure in hand is given up only when the air is this much shorter than is wanted. */
const RELUCTANCE = 0.7;

/** The legal action of a diver who wants `caution` times the air that the way home should take. */
export function heuristicMove(view: DiveView, caution: number): DiveAction {
  const { depth, status, cargo } = diverAt(view);
  const { phase, rules, air } = view;
  const weight = cargo.length;
  const bottom = rules === 'board' ? view.trail.length : FLOOR;
  const affords = (from: number, load: number, margin = caution): boolean =>
    airToGetHome(view, from, load) * margin <= air;

  if (phase.type === 'direction') {
    const next = depth + pace(weight);
    return { type: weight > 0 && next < bottom && affords(next, weight + 2) ? 'down' : 'back' };
  }
  // The first treasure is taken as deep as possible: when one more swim would be too far.
  const deeper = depth + pace(0);
  const wantsOne =
    weight > 0
      ? affords(depth, weight + 1)
      : status === 'returning' || deeper > bottom + 1 || !affords(deeper, 1);

  if (phase.type === 'find') {
    if (weight < MAX_CARGO) {
      return { type: wantsOne && (weight === 0 || phase.value > 0) ? 'keep' : 'leave' };
    }
    const index = cheapestItem(cargo);
    return phase.value > likelyWorth(cargo[index]) ? { type: 'swap', index } : { type: 'leave' };
  }
  if (stackHere(view).length > 0) return { type: wantsOne ? 'take' : 'pass' };
  if (weight > 1 && !affords(depth, weight, caution * RELUCTANCE)) {
    return { type: 'drop', index: cheapestItem(cargo) };
  }
  return { type: rules === 'classic' && (wantsOne || weight === MAX_CARGO) ? 'search' : 'pass' };
}

/** The place in the cargo of the item that is likely to be worth least. */
export function cheapestItem(cargo: readonly Item[]): number {
  const worths = cargo.map(likelyWorth);
  return worths.indexOf(Math.min(...worths));
}

/** A face-down chip counts as the middle of its level. */
function likelyWorth(item: Item = 0): number {
  if (typeof item === 'number') return item;
  return item.reduce((sum, level) => sum + (level - 0.5) * ZONE_VALUES - 0.5, 0);
}

function pace(weight: number): number {
  return PACE[weight] ?? 0.01;
}

/** What everyone breathes, on average, while this diver swims up from `depth`. */
function airToGetHome({ divers, seat }: DiveView, depth: number, weight: number): number {
  const turns = depth / pace(weight) + 0.5;
  // The last breath may empty the tank, since that turn is still played.
  let air = (turns - 1) * weight + 1;
  divers.forEach(({ status, depth, cargo }, other) => {
    if (other === seat || status === 'aboard') return;
    const stay = status === 'returning' ? depth / pace(cargo.length) + 1 : turns;
    air += Math.min(turns, stay) * (Math.max(1, cargo.length) + RIVALS_GAIN);
  });
  return air;
}
