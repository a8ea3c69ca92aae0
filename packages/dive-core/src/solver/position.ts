/** The solo game as the solver sees it: no names, no history, only what decides the future. */
import { DIE_SIDES } from '../game/sea.ts';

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

/** The same diver with other treasures. */
export function carrying({ air, depth, returning }: Position, cargo: readonly number[]): Position {
  return { air, depth, returning, cargo };
}
