import { inlineAdapter } from '@fliperama/workers';
import { Arbiter } from '../arbiter/arbiter.ts';
import { createMoverTask } from '../arbiter/mover-worker.ts';
import { builtInAutomaton } from '../ghosts/built-in.ts';
import { refusal } from '@fliperama/testing/refusal';
import { ghostWith } from '../testing/games.ts';
import { gradeGhost, gradeOf, gradeSeeds, playJudgedGames } from './grade.ts';
import { judgeSetup } from './setup.ts';

const red = builtInAutomaton('red');

test('by default red catches 60 to 90%, and a ghost with no moves at least 20 points fewer', () => {
  const [hunter, idler] = [red, ghostWith()].map((ghost) => gradeGhost(ghost).catchRate);
  expect(hunter).toBeGreaterThanOrEqual(0.6);
  expect(hunter).toBeLessThanOrEqual(0.9);
  expect(idler).toBeLessThanOrEqual(hunter - 0.2);
});

test('a judged game ends on the arbiter as in the plain loop, with no energizer eaten', async () => {
  const seeds = gradeSeeds({ games: 4 });
  const frames = [];
  for (const seed of seeds) {
    const setup = judgeSetup(red, { seed });
    const arbiter = new Arbiter(inlineAdapter(createMoverTask), setup);
    const types = [];
    let clock = -setup.tuning.pauses.ready;
    for (; clock < 1800 && !types.includes('death'); clock++) {
      types.push(...(await arbiter.step()).map(({ type }) => type));
    }
    expect(types).not.toContain('energizer');
    frames.push(types.includes('death') ? clock : null);
  }
  expect(playJudgedGames(red, seeds)).toEqual(frames);
});

test('a grade counts catches, and times only those', () => {
  expect(gradeOf([60, null, 180, null])).toMatchObject({ catchRate: 0.5, secondsToCatch: 2 });
  expect(gradeOf([null])).toMatchObject({ catchRate: 0, secondsToCatch: null });
});

test('more games add to the same seeds, and none is refused', () => {
  expect(gradeSeeds({ games: 9 }).slice(0, 3)).toEqual(gradeSeeds({ games: 3 }));
  expect(refusal(() => gradeSeeds({ games: 0 }))).toMatchObject([{ code: 'out-of-range' }]);
});
