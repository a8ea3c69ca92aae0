import { bin, fliperama, folderWith } from '@fliperama/testing/cli';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const manual = readFileSync(join(__dirname, '../../../../docs/elves.md'), 'utf8');
const cwd = folderWith({
  'mine.mjs': /```js\n(export default.*?)```/s.exec(manual)[1],
  'chatty.mjs': "export default { name: 'x', plan: () => (console.log('hi'), { refuse: 'rain' }) }",
  'syntax.mjs': '\nexport default { name: }',
  'loops.mjs': "export default { name: 'x', plan() { console.log('planning'); for (;;); } }",
  'named.mjs': 'export const mine = 1',
  'wrong.mjs': 'export default { name: "x" }',
  'throws.mjs': "export default { name: 'x',\nplan({ elves }) { elves[0].bow.draw() } }",
  'twice.mjs':
    "export default { name: 'x', plan: ({ elves }) => ({ order: [...elves, ...elves] }) }",
  'uneven.csv': 'name,kind\n=A1,green\nB,green\nC,night',
  'endless.csv': 'name,kind,arrows,count\nE,green,1000000,20000',
});
const elves = (line) => fliperama(`elves ${line}`, { cwd });
const read = (name) => readFileSync(join(cwd, name), 'utf8');

test("compare has a row for a refusal and for the manual's strategy, and a verdict", () => {
  const { status, json } = elves('compare --army uneven.csv --strategy ./mine.mjs --json');
  expect([status, json.strategies]).toMatchObject([
    0,
    [
      { name: 'night-cap', shots: 17 },
      { name: 'night-last', shots: 18 },
      { name: 'alternating', refusal: { code: 'unbalanced' } },
      { name: 'full-volleys', custom: true, shots: 18 },
    ],
  ]);
  expect(elves('compare').stdout).toContain('Night last and Alternating: the most kills');
  const lines = elves('compare --whole-elves --lang pt-BR').stdout.split('\n');
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

test('a campaign goes on from its saved rosters, and never writes over them', () => {
  const whole = elves('campaign --json').json;
  const first = elves('campaign --waves 2 --save-army a.csv --save-horde h.json --lang pt-BR');
  expect(first.stdout).toContain('Parou após 2 ondas. O limite');
  const rest = elves('campaign --army a.csv --horde h.json --json').json;
  expect([whole.waves.length, rest.waves.length, rest.stopReason]).toEqual([4, 2, 'horde-dead']);
  expect([rest.elves, rest.dwarves]).toEqual([whole.elves, whole.dwarves]);
  for (const flags of ['--army a.csv --save-horde a.csv', '--strategy mine.mjs --log mine.mjs']) {
    expect(elves(`campaign ${flags} --json`).json.error.code).toBe('overwrites-input');
  }
});

test("a refusal ends a campaign, and a strategy's chatter stays out of the JSON", () => {
  const { status, json, stderr } = elves('campaign --strategy chatty.mjs --trim --json');
  expect([status, json.stopReason, json.warnings[0].code]).toEqual([0, 'refused', 'unused-option']);
  expect(stderr).toMatch(/warning: --trim does nothing.*\nhi\n/);
});

test.each([
  ['attack', 'missing.mjs', 'not-found', undefined],
  ['attack', 'syntax.mjs', 'strategy-not-loaded', 2],
  ['attack', 'named.mjs', 'no-default-export', undefined],
  ['attack', 'wrong.mjs', 'bad-strategy', undefined],
  ['attack', 'throws.mjs', 'strategy-failed', 2],
  ['campaign', 'twice.mjs', 'plan-twice', undefined],
])('%s with %s fails as %s, and writes nothing', (command, file, code, line) => {
  const before = readdirSync(cwd);
  const { status, json } = elves(`${command} --strategy ${file} --log x --save-army y --json`);
  const [problem] = json.error.problems;
  expect([status, problem.code, problem.file, problem.line]).toEqual([1, code, file, line]);
  expect(readdirSync(cwd)).toEqual(before);
});

test('the log has every shot, and names stay text', () => {
  const { json } = elves('campaign --army uneven.csv --horde 1 --log log.csv --json');
  const rows = read('log.csv').trim().split('\r\n');
  expect(rows).toHaveLength(1 + json.totals.shots);
  expect(rows[1]).toBe("1,1,'=A1,green,Dwarf 1,10,false,false,100,100,41,2");
  expect(elves('attack --log - --json').status).toBe(2);
});

const endless = (log, folder) =>
  spawn(
    process.execPath,
    [bin, 'elves', 'attack', '--army', join(cwd, 'endless.csv'), '--horde', '5000', '--log', log],
    { cwd: folder },
  );

test('Ctrl-C stops a plan that never returns', async () => {
  const args = [bin, 'elves', 'attack', '--strategy', 'loops.mjs'];
  const child = spawn(process.execPath, args, { cwd, timeout: 30_000, killSignal: 'SIGKILL' });
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(130);
});

test('a closed pipe ends the log quietly', async () => {
  const child = endless('-', cwd);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect((await once(child, 'exit'))[0]).toBe(0);
});
