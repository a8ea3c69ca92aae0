/** The next state while it is being worked out. Nothing outside one call to the rules sees it change. */
import type { DiveEvent } from '../game/events.ts';
import { diverAt, type DiveState, type Diver } from '../game/state.ts';

/** A state that waits for a choice or is over, and what happened on the way to it. */
export interface Step {
  readonly state: DiveState;
  readonly events: readonly DiveEvent[];
}

/** A step that the rules may still write to. */
export interface Draft {
  readonly state: { -readonly [Key in keyof DiveState]: DiveState[Key] } & { divers: Diver[] };
  readonly events: DiveEvent[];
}

/** A shallow copy to work on. Divers and cargoes are shared with `state`, so they are only replaced. */
export function draftOf(state: DiveState): Draft {
  const { rules, tank, air, dive, trail, divers, seat, turn, phase, luck } = state;
  return {
    state: { rules, tank, air, dive, trail, divers: divers.slice(), seat, turn, phase, luck },
    events: [],
  };
}

/** Replaces a diver, by default the one whose turn it is, with a changed copy. */
export function changeDiver({ state }: Draft, change: Partial<Diver>, seat = state.seat): void {
  const diver = diverAt(state, seat);
  // Naming the fields keeps every diver in one shape, which is much faster than spreading.
  state.divers[seat] = {
    name: diver.name,
    status: change.status ?? diver.status,
    depth: change.depth ?? diver.depth,
    cargo: change.cargo ?? diver.cargo,
    score: change.score ?? diver.score,
    hauls: change.hauls ?? diver.hauls,
  };
}
