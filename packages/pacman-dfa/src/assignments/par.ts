/**
 * Par for assignments of version 1. It is a copy of the champions' figures and not a view of them, so
 * that finding a better ghost changes nobody's mark. A stricter par needs another version of the file.
 */
import type { Results, Trials } from '@fliperama/classroom';

type Row = readonly [states: number, blindSpots: number, catchRate: number];

const rows: readonly Row[] = [
  [1, 197, 0.11],
  [1, 203, 0.315],
  [2, 43, 0.04],
  [2, 206, 0.805],
  [3, 1, 0.285],
  [3, 219, 0.965],
  [4, 0, 1],
];

/** The figures of each ghost with at most so many states. Its catch rate holds only in the games that it played. */
export function parResults(most: number, { games, seed }: Trials): Results[] {
  const sameGames = games === 200 && seed === 1;
  return rows
    .filter(([states]) => states <= most)
    .map(([, blindSpots, catchRate]) => ({ blindSpots, ...(sameGames && { catchRate }) }));
}
