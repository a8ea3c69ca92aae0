import { DiveRecord } from '@fliperama/dive-core';
import { writeDiveChallenge } from '@fliperama/dive-core/internal/records';
import {
  AT_CHRISTMAS,
  describeOnTerminal,
  fliperama,
  folderWith,
  startOnTerminal,
} from '@fliperama/testing/cli';
import { readdirSync } from 'node:fs';

test('away from a terminal, the daily and a challenge report, and store nothing', () => {
  const folder = folderWith({});
  const run = (line) => fliperama(line, { env: { XDG_STATE_HOME: folder } });
  expect(JSON.parse(run('dive daily --date 2026-12-25 --json').stdout)).toMatchObject({
    day: '2026-12-25',
    air: 14,
    seed: 585213124,
    expectedScore: expect.closeTo(16.1, 1),
  });
  expect(run('dive daily').stdout).toMatch(/^Daily dive of .* air\n/);
  expect(run('dive daily --date 2026-02-30').status).toBe(2);

  const record = new DiveRecord({ players: ['Ana'], air: 5, seed: 7 });
  for (const type of 'search leave search leave search keep back pass pass pass'.split(' '))
    if (record.state.phase.type !== 'over') record.play({ type });
  const link = `https://example.org/dive.html#challenge=${writeDiveChallenge({ record })}`;
  expect(JSON.parse(run(`dive challenge ${link} --json`).stdout)).toMatchObject({
    seed: 7,
    name: 'Ana',
    score: 4,
    helped: null,
  });
  expect(readdirSync(folder)).toEqual([]);
});

describeOnTerminal('at a terminal', () => {
  /** Takes the first find home, and returns the screen that ends in `end`. */
  async function fetchOne(run, end) {
    for (;;) {
      const screen = await run.shows(new RegExp(`\\[0J> |${end.source}`));
      if (end.test(screen)) return screen;
      const wishes = ['keep', 'back', screen.includes('empty-handed') ? 'search' : 'pass'];
      run.type(`${wishes.find((word) => screen.includes(`] ${word}`))}\r`);
    }
  }

  test('the daily is one try without help or seed, through Ctrl-C and a second run', async () => {
    const env = { ...AT_CHRISTMAS, XDG_STATE_HOME: folderWith({}) };
    const daily = () => startOnTerminal('dive daily', { env });
    const one = daily();
    expect(await one.shows(/2026-12-25[^]*One try[^]*> /)).not.toMatch(/Seed/);
    const two = daily();
    await two.shows(/One try[^]*> /);
    one.type('hint\r');
    await one.shows(/Hints are off[^]*> /);
    one.type('search\r');
    await one.shows(/keep this treasure[^]*> /);
    one.type('\x03');
    await one.ended;
    two.type('pass\r');
    expect((await two.ended).sent).toMatch(/gone on in another tab or terminal/);

    const last = daily();
    await last.shows(/keep this treasure/);
    const [, share] = /(\d+)% of best play/.exec(await fetchOne(last, /1-day streak/));
    await last.ended;
    expect(JSON.parse(fliperama('records --json', { env }).stdout)).toMatchObject({
      records: [{ mode: 'daily', score: Number(share) }],
      streaks: { dive: 1 },
    });
  });

  test('a game is kept with its mistakes, and its record is a challenge', async () => {
    const env = { XDG_STATE_HOME: folderWith({}) };
    const own = startOnTerminal('dive --players Ana --air 5 --seed 7', { env });
    await fetchOne(own, /Type challenge/);
    own.type('q\r');
    await own.ended;
    const [{ id, score, figures }] = JSON.parse(
      fliperama('records --json', { env }).stdout,
    ).records;
    expect(figures).toEqual({ helped: 0, points: score, mistakes: expect.any(Number) });
    const friend = startOnTerminal(`dive challenge ${id}`, { env });
    expect(await fetchOne(friend, /fliperama dive challenge dive/)).toContain(
      `A tie with Ana, at ${score}.`,
    );
    await friend.ended;
  });
});
