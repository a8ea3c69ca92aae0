/** The elves: large waves, large rosters and the missions' solver. */
import { Horde, alternating, nightCap, nightLast } from '@fliperama/elf-army';
import { dailyMission, findMission, solve, startMission } from '@fliperama/elf-army/missions';
import { parseArmy } from '@fliperama/elf-army/roster';
import { round, seconds, withinTime } from './measure.mjs';

/**
 * Times reading a roster, half green and half night, and the slowest strategy's wave.
 * @param {number} elves
 */
async function battle(elves) {
  const lines = Array.from(
    { length: elves },
    (_, index) => `Elf ${index},${index % 2 ? 'night' : 'green'},100,42\n`,
  );
  const bytes = Buffer.from(`name,kind,life,arrows\n${lines.join('')}`);
  const reading = await seconds(() => parseArmy(bytes), { runs: 3 });

  const recruits = parseArmy(bytes).army;
  let army = recruits;
  let horde = Horde.of(0);
  let wave = 0;
  for (const strategy of [nightCap(), nightLast(), alternating()]) {
    const before = () => {
      [army, horde] = [recruits.clone(), Horde.of(elves / 10)];
      army.strategy = strategy;
    };
    wave = Math.max(wave, await seconds(() => army.attack(horde), { runs: 3, before }));
  }
  return { reading, wave };
}

/** The elves' rows of the report. */
export async function* rows() {
  const last = startMission(findMission(12));
  yield withinTime('Solving the last mission', await seconds(() => solve(last)), 0.05);
  const days = Array.from({ length: 31 }, (_, at) => `2027-01-${String(at + 1).padStart(2, '0')}`);
  const month = await seconds(() => days.map(dailyMission), { runs: 1 });
  yield withinTime("Making a day's mission, on average over a month", month / days.length, 0.1);
  const small = await battle(100_000);
  yield withinTime(
    'A wave of 100,000 elves against 10,000 dwarves, slowest strategy',
    small.wave,
    0.3,
  );
  yield withinTime('Reading that roster as CSV', small.reading, 1);
  const large = await battle(1_000_000);
  yield withinTime('A wave of 1,000,000 elves', large.wave, 1);
  const mostGrowth = { wave: 12, reading: 15 };
  for (const step of /** @type {const} */ (['wave', 'reading'])) {
    const growth = large[step] / small[step];
    const measured = `${round(growth)}x as long: ${round(large[step])} s`;
    yield {
      work: `The ${step} at ten times the size`,
      measured,
      target: `at most ${mostGrowth[step]}x`,
      met: growth <= mostGrowth[step],
    };
  }
}
