/** What the records keep of a dive, and what can be read from them. */
import { bestRecords, type GameRecord, type Records } from '@fliperama/common/records';
import type { Review } from '../coach/review.ts';
import { botOf } from '../game/seats.ts';
import { personOf, writeDiveChallenge, type Challenge } from './challenge.ts';

/** The mode of the dailies. Any other is `rules:air:bots`, since only such games compare. */
export const DAILY = 'daily';

const BEST_SHOWN = 5;
const TREND_GAMES = 20;

/** The share of best play's average that the choices kept, from 0 to 100. Luck has no part in it. */
export function skillOf({ atStart, mistakes }: Review): number {
  // Rounded down, so that only a dive without a mistake gets 100.
  return Math.max(0, Math.floor(100 * (1 - mistakes / atStart)));
}

/** What a record counts besides its score. What is not known is left out. */
export function figuresOf(helped?: boolean, review?: Review): Record<string, number> {
  return {
    ...(helped !== undefined && { helped: Number(helped) }),
    ...(review && { points: review.score, mistakes: review.mistakes }),
  };
}

/** A game that has been stored. */
export interface KeptGame {
  /** Whether it beats every earlier one of its kind. */
  readonly isBest: boolean;
  /** Adds a solo game's mistakes, which take a while to find. */
  addReview(review: Review): void;
}

/** Stores a finished game that `canChallenge` allows. */
export function keepGame(records: Records, game: Challenge): KeptGame {
  const { helped } = game;
  const { state } = game.record;
  const bots = state.divers.flatMap(({ name }) => botOf(name) ?? []).sort();
  const kept = records.add({
    mode: [state.rules, state.tank, bots.join()].join(':'),
    score: personOf(state).score,
    figures: figuresOf(helped),
    replay: writeDiveChallenge(game),
  });
  const [best, second] = bestRecords(records.read().records, kept.mode);
  return {
    isBest: best?.id === kept.id && second !== undefined,
    addReview: (review) => void records.update(kept, { figures: figuresOf(helped, review) }),
  };
}

/** The best few of each mode: the dailies first, then the mode played last. */
export function bestByMode(records: readonly GameRecord[]): [mode: string, best: GameRecord[]][] {
  const modes = new Set([DAILY, ...records.map(({ mode }) => mode).reverse()]);
  return [...modes]
    .map((mode): [string, GameRecord[]] => [mode, bestRecords(records, mode).slice(0, BEST_SHOWN)])
    .filter(([, best]) => best.length > 0);
}

/** The points that mistakes cost in the latest solo dives, oldest first. Those with help are left out. */
export function mistakeTrend(records: readonly GameRecord[]): number[] {
  return records
    .flatMap(({ figures }) => (figures?.helped ? [] : (figures?.mistakes ?? [])))
    .map((mistakes) => Math.max(0, mistakes))
    .slice(-TREND_GAMES);
}
