import { refusal } from '@fliperama/testing/refusal';
import { minimize } from '../analysis/index.ts';
import { blindSpots, gradeGhost } from '../judge/index.ts';
import { champions, parFor } from './index.ts';

test.each(champions)('$name is minimal, and the judge gives it its figures', (champion) => {
  const { ghost } = champion;
  const { safeTiles, undecidedTiles } = blindSpots(ghost);
  const { catchRate, secondsToCatch } = gradeGhost(ghost);
  expect(undecidedTiles).toEqual([]);
  expect(champion).toMatchObject({
    name: ghost.name,
    states: minimize(ghost, 'ghost').states.length,
    blindSpots: safeTiles.length,
    catchRate,
    secondsToCatch: Number(secondsToCatch.toFixed(1)),
  });
  expect(ghost.states).toHaveLength(champion.states);
});

test('par is the best of the champions with at most so many states', () => {
  const [spots, catches] = champions.filter(({ states }) => states === 2);
  expect(parFor(2)).toEqual({ blindSpots: spots.blindSpots, catchRate: catches.catchRate });
  expect(parFor(4)).toEqual({ blindSpots: 0, catchRate: 1 });
  expect(parFor(50_000)).toEqual(parFor(8));
  expect(refusal(() => parFor(0))).toHaveLength(1);
});
