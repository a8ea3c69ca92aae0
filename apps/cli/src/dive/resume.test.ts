import { bin, fliperama, folderWith } from '@fliperama/testing/cli';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const GAME = 'dive --seed 7 --rules board --players Ana,bot:random --json';

/** A folder with a game saved after one answer. */
function saved(command = GAME, files = {}) {
  const cwd = folderWith(files);
  const run = (args, input) => fliperama(args, { cwd, input });
  run(`${command} --save g.json`, '1\n');
  const path = join(cwd, 'g.json');
  return { cwd, path, run, text: () => readFileSync(path, 'utf8') };
}

test('a game resumed twice is the game played in one go', () => {
  const { run } = saved();
  run('dive --resume g.json', '1\n');
  const { stdout } = run('dive --resume g.json --seed 7 --json', '2\n');
  expect(JSON.parse(stdout)).toEqual(run(GAME, '1\n1\n2\n').json);
});

test('a killed process has lost nothing', async () => {
  const cwd = folderWith();
  const args = [bin, ...'dive --seed 7 --lang en --save g.json'.split(' ')];
  const child = spawn(process.execPath, args, { cwd });
  child.stdin.write('search\nkeep\n');
  child.stdout.on('data', (text) => String(text).includes('Keeps it') && child.kill('SIGKILL'));
  await once(child, 'exit');
  expect(fliperama('dive --resume g.json --json', { cwd }).json.legal).toEqual(['down', 'back']);
});

test.each([
  ['--resume g.json', 'dive --resume g.json', '1\n1\n'],
  ['--resume g.json --save g.json', 'dive --resume g.json', '1\n1\n'],
  ['--seed 7 --save g.json', 'dive --seed 8 --save g.json', ''],
])('dive %s does not write over the work of %s, and keeps its own', async (flags, other, input) => {
  const { cwd, run, text } = saved('dive --seed 7');
  const child = spawn(process.execPath, [bin, ...`dive --lang en ${flags}`.split(' ')], { cwd });
  await once(child.stdout, 'data');
  run(other, input);
  const newer = text();
  child.stdin.end('2\n');
  const [complaint, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([status, text()]).toEqual([1, newer]);
  expect(String(complaint)).toMatch(/g\.json: Another run[^]*g-2\.json/);
  const { events } = run('dive --resume g-2.json --json').json;
  expect(events).toContainEqual(
    expect.objectContaining({ type: expect.stringMatching(/left|passed/) }),
  );
});

test('a script that is run again warns only if it loses moves of its earlier save', () => {
  const { run } = saved();
  expect(run(`${GAME} --save g.json`, '1\n1\n').stderr).toBe('');
  expect(run(`${GAME} --save g.json`, '1\n').stderr).toContain('now replaced');
});

test('with --save, the resumed file stays as it was', () => {
  const { run, text } = saved();
  const before = text();
  const { json } = run('dive --resume g.json --save h.json --json', '1\n');
  expect([text(), run('dive --resume h.json --json').json]).toEqual([before, json]);
});

test.each([
  ['--air 9', '', '', 2, '--air cannot change a saved game, which has "25"'],
  ['--players Ana,Bia', '', '', 2, 'Ana,bot:random'],
  ['', '"version": 1', '"version": 2', 1, 'g.json, line 3, column 3: This save has format 2'],
  ['', '"dice": [', '"dice": [0,', 1, 'line 9, column 12: The save has been altered'],
  ['', '\n}', '', 1, 'ends too early'],
])('%j on a save with %j as %j exits %i and leaves it alone', (flags, from, to, status, reason) => {
  const { run, text, path } = saved();
  const before = text().replace(from, to);
  writeFileSync(path, before);
  expect(run(`dive --resume g.json ${flags}`, '1\n')).toMatchObject({
    status,
    stderr: expect.stringContaining(reason),
  });
  expect(text()).toBe(before);
});

test('a save loads a bot’s file only when the command names it', () => {
  const mine = 'export default (view, legal) => legal[0];';
  const { cwd, run } = saved('dive --players Ana,bot:./mine.mjs', { 'mine.mjs': mine });
  const noisy = `import fs from 'node:fs'; fs.writeFileSync('ran', ''); ${mine}`;
  writeFileSync(join(cwd, 'mine.mjs'), noisy);
  expect(run('dive --resume g.json --json').json.error.code).toBe('bot-not-named');
  expect(existsSync(join(cwd, 'ran'))).toBe(false);
  expect(run('dive --resume g.json --players Ana,bot:./mine.mjs').status).toBe(0);
  expect(existsSync(join(cwd, 'ran'))).toBe(true);
});
