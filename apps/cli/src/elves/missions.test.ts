import { describeOnTerminal, fliperama, folderWith, startOnTerminal } from '@fliperama/testing/cli';
import { readdirSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';

const DOWN = '\x1b[B';

test("a mission's best plan wins at par, also as a challenge, and a script stores nothing", () => {
  const env = { XDG_STATE_HOME: folderWith() };
  const run = (line) => fliperama(`elves ${line} --json`, { env }).json;
  const { missions } = run('missions');
  expect(missions).toHaveLength(12);
  const { id, goal, par } = missions[8];
  expect({ id, goal, par }).toEqual({
    id: '9',
    goal: { waves: 5, elvesLost: 0, wasted: 1 },
    par: 4,
  });
  const { plan } = run(`solve --mission ${id}`);
  const won = run(`mission ${id} --plan ${plan},alternating,night-cap`);
  expect(won).toMatchObject({ won: true, stars: 3, score: 600, plan, waves: { length: par } });
  expect(run(`challenge https://example.org/elves.html#challenge=${won.challenge}`)).toEqual(won);
  expect(run('daily --date 2026-12-25')).toMatchObject({ day: '2026-12-25', par: 3, plan: [] });
  expect(readdirSync(env.XDG_STATE_HOME)).toEqual([]);
});

test('a loss is a result, which says where the battle was lost', () => {
  const { status, stdout } = fliperama(
    'elves mission 4 --plan night-cap,alternating:trim,night-last',
  );
  expect([status, stdout]).toEqual([
    0,
    expect.stringContaining('After wave 2 (Alternating + Trim)'),
  ]);
});

test("a user's own rosters get their best plan, or word that none wins", () => {
  const cwd = folderWith({ 'army.csv': 'name,kind,life\nIvy,green,\nLuna,night,1.2' });
  const solve = (flags) =>
    fliperama(`elves solve --army army.csv --horde 1 --json ${flags}`, { cwd }).json;
  expect(solve('')).toMatchObject({ won: true, plan: { length: 7 }, totals: { elvesLost: 1 } });
  expect(solve('--max-lost 0')).toMatchObject({ plan: { length: 8 }, totals: { elvesLost: 0 } });
  expect(solve('--max-lost 0 --waves 7')).toMatchObject({ won: false, plan: [] });
});

test.each([
  ['mission 13', 'unknown-mission'],
  ['mission 1 --plan night-last,sideways', 'unknown-order'],
  ['mission --plan night-last', 'plan-without-mission'],
  ['solve --mission 1 --horde 3', 'mission-and-rosters'],
  ['daily --date 2026-02-30', 'bad-date'],
])('elves %s is wrong usage', (line, code) => {
  const { status, json } = fliperama(`elves ${line} --json`);
  expect([status, json.error.code]).toEqual([2, code]);
});

describeOnTerminal('a mission', () => {
  test('is lost, taken back, won on a hint, and keeps its stars', async () => {
    const env = { XDG_STATE_HOME: folderWith() };
    const terminal = startOnTerminal('elves mission 2', { env });
    const answer = async (keys, next) => {
      terminal.type(`${keys}\r`);
      return terminal.shows(next);
    };
    const rows = stripVTControlCharacters(await terminal.shows(/Leave the field.*\r\n/)).split(
      '\r\n',
    );
    expect(rows.join('\n')).toMatch(/Luna +night +8 +dies on arrow 4/);
    expect(rows.length).toBeLessThan(24);
    await answer(DOWN + DOWN, /wave 2\?[^]*✗ 1 elf dies[^]*Leave the field/);
    await answer('', /An elf has fallen[^]*Undo[^]*Leave the field/);
    await answer(DOWN, /wave 1\?[^]*Leave the field/);
    await answer('', /wave 2\?[^]*Leave the field/);
    await answer('\x1b[A'.repeat(3), /Send Night cap\. .* 3 stars[^]*Leave the field/);
    await answer('', /★★★[^]*elves challenge elves\.1\.[^]*Next mission/);
    await answer('', /Mission 3: [^]*Leave the field/);
    terminal.type('\x04');
    await terminal.ended;
    expect(fliperama('records', { env }).stdout).toMatch(
      /3 of 36 stars\n +2 +Luna’s fever +★★★ +800 points/,
    );
  });
});
