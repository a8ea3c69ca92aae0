/** Between what a player sees and what the solver needs. */
import { diverAt, type DiveView, type Phase } from '../game/state.ts';
import { faceUp } from '../game/treasure.ts';
import type { Position } from './position.ts';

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
