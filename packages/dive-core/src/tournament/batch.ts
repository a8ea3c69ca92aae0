/** Plays a stretch of a tournament's games, and keeps only their totals. */
import { FliperamaError, defineProblems, deriveSeed, problemsOf } from '@fliperama/common';
import { botMove } from '../bots/move.ts';
import type { OwnBots } from '../bots/seating.ts';
import { startDive } from '../game/setup.ts';
import { diverAt, type DiveState, type Rules } from '../game/state.ts';
import { play } from '../turn/turn.ts';
import { botProblems } from '../words/index.ts';

/** The games numbered from `from` up to, but not including, `to`. */
export interface Batch {
  readonly players: readonly string[];
  readonly rules: Rules;
  readonly air: number;
  readonly seed: number;
  readonly from: number;
  readonly to: number;
}

/** One player's totals. They are whole numbers, so they add up alike in any order. */
export interface Tally {
  /** How many games ended with each score. */
  readonly scores: number[];
  /** In parts of `WIN`. */
  wins: number;
  dives: number;
  returns: number;
}

/** A whole win, in parts that any tie of up to six divers can split evenly. */
export const WIN = 60;

const problem = defineProblems(botProblems);

/** The tally of each player, in the order of `players`. */
export function playBatch(batch: Batch, own?: OwnBots): Tally[] {
  const { players, rules, air } = batch;
  const tallies = players.map((): Tally => ({ scores: [], wins: 0, dives: 0, returns: 0 }));
  for (let game = batch.from; game < batch.to; game++) {
    const first = game % players.length;
    const seated = [...players.slice(first), ...players.slice(0, first)];
    // The first game takes the seed as it is, so that any game's seed repeats it alone.
    const seed = game === 0 ? batch.seed : deriveSeed(batch.seed, game);
    const state = playToEnd(startDive({ players: seated, rules, air, seed }).state, own);
    const winners = state.phase.type === 'over' ? state.phase.winners : [];
    for (const seat of seated.keys()) {
      const { score, hauls } = diverAt(state, seat);
      const tally = tallies[(first + seat) % players.length] as Tally;
      tally.scores[score] = (tally.scores[score] ?? 0) + 1;
      tally.wins += winners.includes(seat) ? WIN / winners.length : 0;
      tally.dives += hauls.length;
      tally.returns += hauls.filter((haul) => haul !== null).length;
    }
  }
  return tallies;
}

function playToEnd(state: DiveState, own?: OwnBots): DiveState {
  try {
    while (state.phase.type !== 'over') state = play(state, botMove(state, own)).state;
    return state;
  } catch (error) {
    const players = state.divers.map(({ name }) => name).join(',');
    const flags = `--players ${players} --seed ${state.luck.seed} --games 1`;
    throw new FliperamaError([...problemsOf(error), problem('tournament-stopped', flags)]);
  }
}
