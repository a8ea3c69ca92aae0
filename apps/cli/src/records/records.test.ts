import { contentsOf, fliperama, folderWith } from '@fliperama/testing/cli';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readChallenge, terminalRecords } from '../shell/records.ts';

const before = process.env.XDG_STATE_HOME;
afterAll(() =>
  before ? (process.env.XDG_STATE_HOME = before) : delete process.env.XDG_STATE_HOME,
);

test('with nothing played, it says so and makes no folder', () => {
  const XDG_STATE_HOME = folderWith();
  const { status, stdout } = fliperama('records', { env: { XDG_STATE_HOME } });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^No records yet/)]);
  expect(readdirSync(XDG_STATE_HOME)).toEqual([]);
});

test('a stored game opens by its id, beside damaged records, which are left alone', async () => {
  const folder = join((process.env.XDG_STATE_HOME = folderWith()), 'fliperama', 'records');
  const stored = terminalRecords('dive').add({ mode: 'solo', score: 3, replay: 'dive.1.abc' });
  writeFileSync(join(folder, 'dive-cut.json'), '{"version":1,');
  const files = contentsOf(folder);
  expect(await readChallenge('dive', stored.id, (text) => text)).toBe('dive.1.abc');
  terminalRecords('dive').add({ mode: 'solo', score: 4 });
  expect(contentsOf(folder)).toMatchObject(files);
  mkdirSync(join(folder, 'dive-folder.json'));
  const { records, problems } = terminalRecords('dive').read();
  expect(records).toHaveLength(2);
  expect(problems.map(({ file }) => file)).toEqual(
    ['dive-cut.json', 'dive-folder.json'].map((name) => join(folder, name)),
  );
});
