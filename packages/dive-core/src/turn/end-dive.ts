/** The end of a dive: under board rules the way to the next, and after the last who wins. */
import type { Ending } from '../game/events.ts';
import { ZONES } from '../game/sea.ts';
import { DIVES, diverAt, type DiveView, type Diver, type Rules } from '../game/state.ts';
import { STACK_SIZE, faceDown, levelOf, worth, type Stack } from '../game/treasure.ts';
import { changeDiver, type Draft } from './draft.ts';

/** Whoever is still in the water scores nothing. Returns the seat that starts the next dive, if any. */
export function endDive(draft: Draft): number | undefined {
  const { state, events } = draft;
  const drowned: Diver[] = [];
  for (let seat = 0; seat < state.divers.length; seat++) {
    const diver = diverAt(state, seat);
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
  const lost: number[] = [];
  for (const { cargo } of deepestFirst) lost.push(...faceDown(cargo));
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

/** The best of those who ever came back wins, and a tie that cannot be broken is shared. */
function endGame({ state, events }: Draft, reason: Ending): void {
  let winners: number[] = [];
  for (let seat = 0; seat < state.divers.length; seat++) {
    const diver = diverAt(state, seat);
    if (diver.hauls.every((haul) => haul === null)) continue;
    const [best] = winners;
    const lead = best === undefined ? 1 : compareDivers(diver, diverAt(state, best), state.rules);
    if (lead > 0) winners = [seat];
    else if (lead === 0) winners.push(seat);
  }
  state.phase = { type: 'over', winners };
  const score = winners.length > 0 ? diverAt(state, winners[0]).score : 0;
  events.push({ type: 'ended', reason, winners, score });
}

/** Above 0 if `a` is ahead. Board rules break a tie by the most chips of level 4, then 3, and so on. */
export function compareDivers(a: Diver, b: Diver, rules: Rules): number {
  let lead = a.score - b.score;
  for (let level = ZONES.length; rules === 'board' && lead === 0 && level > 0; level--) {
    lead = chipsOfLevel(a, level) - chipsOfLevel(b, level);
  }
  return lead;
}

function chipsOfLevel({ hauls }: Diver, level: number): number {
  let count = 0;
  for (const haul of hauls) for (const value of haul ?? []) if (levelOf(value) === level) count++;
  return count;
}
