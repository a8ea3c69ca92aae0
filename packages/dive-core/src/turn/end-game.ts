/** The end of a game, and who wins it. */
import type { Ending } from '../game/events.ts';
import { ZONES } from '../game/sea.ts';
import { diverAt, type Diver, type Rules } from '../game/state.ts';
import { levelOf } from '../game/treasure.ts';
import type { Draft } from './draft.ts';

/** The best of those who ever came back wins, and a tie that cannot be broken is shared. */
export function endGame({ state, events }: Draft, reason: Ending): void {
  let winners: number[] = [];
  for (const [seat, diver] of state.divers.entries()) {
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
  return hauls.flatMap((haul) => haul ?? []).filter((value) => levelOf(value) === level).length;
}
