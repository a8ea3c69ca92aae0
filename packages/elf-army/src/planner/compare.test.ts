import { Horde, compare, nightCap, nightLast, sampleArmy, sampleHorde } from '../index.ts';
import { measures, stateOf } from '../internal.ts';
import { strategyNamed } from '../strategies/built-ins.ts';
import { armyOf } from '../testing/armies.ts';
import { explainComparison } from '../explain/index.ts';

test('each row is what a real attack gives, and the originals stay as they are', () => {
  const [army, horde] = [sampleArmy(), sampleHorde()];
  const trials = compare(army, horde);
  expect(trials.map(({ name }) => name)).toEqual(['night-cap', 'night-last', 'alternating']);
  expect(stateOf(army, horde)).toEqual(stateOf(sampleArmy(), sampleHorde()));
  for (const trial of trials) {
    const real = Object.assign(sampleArmy(), { strategy: strategyNamed(trial.name) });
    const report = real.attack(sampleHorde());
    expect(measures.map((key) => trial[key])).toEqual(measures.map((key) => report[key]));
  }
});

test('counts life, experience and elves lost, and says who is best at what', () => {
  const trials = compare(armyOf('nng', undefined, { n2: { life: 1 } }), Horde.of(1));
  expect(trials).toMatchObject([
    { shots: 1, nightLifeLost: 0, experience: 2, elvesLost: 0 },
    { shots: 3, nightLifeLost: expect.closeTo(5.05), experience: 8, elvesLost: 1 },
    { shots: 0, refusal: { code: 'unbalanced', fault: false }, bestAt: [] },
  ]);
  expect(explainComparison(trials, 'en')).toEqual([
    'Night cap: the fewest arrows spent, the least night life lost, and the fewest elves lost.',
    'Night last: the most damage and the most experience.',
    'No difference in kills and arrows wasted.',
    expect.stringMatching(/^Alternating: refused\. .* 1 green and 2 night/),
  ]);
});

test('the same volleys in another order are a tie', () => {
  const lives = { n1: { life: 0.1 + 7 }, n2: { life: 1e6 / 3 }, n3: { life: 99.7 } };
  const reversed = { name: 'reversed', plan: ({ elves }) => ({ order: elves.reverse() }) };
  const trials = compare(armyOf('nnn', undefined, lives), Horde.of(7), [nightLast(), reversed]);
  expect(explainComparison(trials, 'pt-BR')).toEqual([expect.stringContaining('mesmos totais')]);
});

test('a broken strategy is a row too', () => {
  const broken = { name: 'night-last', plan: ({ elf }) => elf.name };
  const trials = compare(sampleArmy(), sampleHorde(), [nightCap(), broken]);
  expect(trials[1]).toMatchObject({ refusal: { code: 'strategy-failed', fault: true } });
  expect(explainComparison(trials, 'en')).toEqual([
    'Night cap: the only one that can attack.',
    expect.stringMatching(/^night-last: refused/),
  ]);
});
