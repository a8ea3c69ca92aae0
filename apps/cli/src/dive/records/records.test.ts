import { DiveRecord } from '@fliperama/dive-core';
import { writeDiveChallenge } from '@fliperama/dive-core/internal/records';
import { fliperama, folderWith } from '@fliperama/testing/cli';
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
