/** From totals to averages, rates and their 95% intervals. */
import { meanInterval, shareInterval, type Interval } from '@fliperama/common';
import { WIN, type Tally } from './batch.ts';

/** How one player did. */
export interface Standing {
  readonly name: string;
  readonly meanScore: number;
  readonly meanScoreInterval: Interval;
  /** The share of dives that ended aboard. */
  readonly survivalRate: number;
  readonly survivalRateInterval: Interval;
  /** The share of all games won. Those who tie split the win. */
  readonly winRate: number;
  readonly winRateInterval: Interval;
  /** How many games ended with each score, from 0 to the highest. */
  readonly histogram: readonly number[];
}

/** Adds up one player's tallies. */
export function standingOf(name: string, tallies: readonly Tally[]): Standing {
  const total = (count: (tally: Tally) => number): number =>
    tallies.reduce((sum, tally) => sum + count(tally), 0);
  const length = Math.max(...tallies.map(({ scores }) => scores.length));
  const histogram = Array.from({ length }, (_, score) => total(({ scores }) => scores[score] ?? 0));
  const weighted = (weight: (score: number) => number): number =>
    histogram.reduce((sum, count, score) => sum + count * weight(score), 0);

  const games = weighted(() => 1);
  const points = weighted((score) => score);
  const squares = weighted((score) => score * score);
  const wins = total((tally) => tally.wins) / WIN;
  const dives = total((tally) => tally.dives);
  const returns = total((tally) => tally.returns);
  return {
    name,
    meanScore: points / games,
    meanScoreInterval: meanInterval(games, points, squares),
    survivalRate: returns / dives,
    survivalRateInterval: shareInterval(returns, dives),
    winRate: wins / games,
    winRateInterval: shareInterval(wins, games),
    histogram,
  };
}
