/** The end of a game. */
import { worth } from '../game/sea.ts';
import { changeDiver, type Draft } from './draft.ts';

/** Whoever is still in the water scores nothing. The best score aboard wins, and ties are shared. */
export function endGame(draft: Draft): void {
  const { state, events } = draft;
  const score = Math.max(...state.divers.map((diver) => diver.score));
  const winners: number[] = [];
  let reason: 'all-aboard' | 'out-of-air' = 'all-aboard';
  for (const [seat, diver] of state.divers.entries()) {
    if (diver.status !== 'aboard') {
      reason = 'out-of-air';
      changeDiver(draft, { status: 'drowned' }, seat);
      events.push({ type: 'drowned', seat, lost: worth(diver.cargo) });
    } else if (diver.score === score) {
      winners.push(seat);
    }
  }
  state.phase = { type: 'over', winners };
  events.push({ type: 'ended', reason, winners, score });
}
