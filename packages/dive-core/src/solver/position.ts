/** The solo game as the solver sees it: no names, no history, only what decides the future. */
import { DIE_SIDES, FLOOR } from '../game/sea.ts';
import { diverAt, type DiveView, type Phase } from '../game/state.ts';
import { faceUp } from '../game/treasure.ts';

/** A lone diver and the tank. */
export interface Position {
  readonly air: number;
  readonly depth: number;
  readonly returning: boolean;
  /** The values of the treasures carried. */
  readonly cargo: readonly number[];
}

/** What two dice can add up to. */
export const ROLLS = Array.from({ length: 2 * DIE_SIDES - 1 }, (_, index) => index + 2);

/** How likely two dice are to add up to `roll`: 1, 2, 3, 2 and 1 in 9. */
export function chanceOf(roll: number): number {
  return (DIE_SIDES - Math.abs(roll - DIE_SIDES - 1)) / (DIE_SIDES * DIE_SIDES);
}

/**
 * The greatest depth that a diver who is about to breathe can get home from: on the best dice, and
 * dropping all but one treasure. An empty diver still has to take one.
 */
export function reach(air: number, weight: number): number {
  let depth = 0;
  for (let load = Math.max(1, weight); air > 0 && depth < FLOOR; load = Math.max(1, load - 1)) {
    air -= load;
    depth += 2 * DIE_SIDES - load;
  }
  return Math.min(depth, FLOOR);
}

/** The same diver with other treasures. */
export function carrying({ air, depth, returning }: Position, cargo: readonly number[]): Position {
  return { air, depth, returning, cargo };
}

/** Whether the solver's values hold for this game: one diver, under classic rules. */
export function isSolvable({ rules, divers }: DiveView): boolean {
  return rules === 'classic' && divers.length === 1;
}

/** The position of the diver whose turn it is, as if nobody else were in the water. */
export function positionOf(view: DiveView): Position {
  const { depth, status, cargo } = diverAt(view);
  return { air: view.air, depth, returning: status !== 'descending', cargo: faceUp(cargo) };
}

/** The value of the find that is being decided on, if there is one. */
export function findOf({ phase }: DiveView): number | undefined {
  return phase.type === 'find' ? phase.value : undefined;
}

/** A solo game at this position, waiting for a choice. */
export function viewOf({ air, depth, returning, cargo }: Position, phase: Phase): DiveView {
  const status = returning ? 'returning' : 'descending';
  const divers = [{ name: 'Diver', status, depth, cargo, score: 0, hauls: [] }] as const;
  return { rules: 'classic', tank: air, air, dive: 1, trail: [], divers, seat: 0, turn: 1, phase };
}
