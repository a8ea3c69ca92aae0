/** The end of a dive, and under board rules the way to the next. */
import { DIVES, type Diver, type DiveView } from '../game/state.ts';
import { STACK_SIZE, faceDown, worth, type Stack } from '../game/treasure.ts';
import { changeDiver, type Draft } from './draft.ts';
import { endGame } from './end-game.ts';

/** Whoever is still in the water scores nothing. Returns the seat that starts the next dive, if any. */
export function endDive(draft: Draft): number | undefined {
  const { state, events } = draft;
  const drowned: Diver[] = [];
  for (const [seat, diver] of state.divers.entries()) {
    if (diver.status === 'aboard') continue;
    drowned.push(diver);
    changeDiver(draft, { status: 'drowned', hauls: [...diver.hauls, null] }, seat);
    events.push(
      state.rules === 'board'
        ? { type: 'drowned', seat, chips: faceDown(diver.cargo).length }
        : { type: 'drowned', seat, lost: worth(diver.cargo) },
    );
  }
  const reason = drowned.length > 0 ? 'out-of-air' : 'all-aboard';
  if (state.dive === DIVES[state.rules]) return void endGame(draft, reason);

  drowned.sort((a, b) => b.depth - a.depth);
  const trail = nextTrail(state, drowned);
  if (trail.length === 0) return void endGame(draft, 'empty-trail');
  events.push({ type: 'dive-ended', dive: state.dive, reason });
  // If nobody drowned, the turn that just ended was that of the last one aboard.
  const first = state.divers.findIndex(({ name }) => name === drowned[0]?.name);
  beginDive(draft, trail);
  return first < 0 ? state.seat : first;
}

/** The blanks go, and the lost chips sink to the end in stacks. */
function nextTrail(view: DiveView, deepestFirst: readonly Diver[]): Stack[] {
  const trail = view.trail.filter((stack) => stack.length > 0);
  const lost = deepestFirst.flatMap(({ cargo }) => faceDown(cargo));
  while (lost.length > 0) trail.push(lost.splice(0, STACK_SIZE));
  return trail;
}

function beginDive(draft: Draft, trail: readonly Stack[]): void {
  const { state, events } = draft;
  state.dive += 1;
  state.air = state.tank;
  state.trail = trail;
  for (const seat of state.divers.keys()) {
    changeDiver(draft, { status: 'descending', depth: 0, cargo: [] }, seat);
  }
  events.push({ type: 'dive-began', dive: state.dive, places: trail.length });
}
