import { describeOnLinux, start } from '@fliperama/testing/cli';
import { closeSync, openSync } from 'node:fs';
import { commands, contentsOf, lineOf, sample, soundFolder } from '../testing/commands.ts';

const names = Object.keys(commands).filter((name) => !commands[name].needsTerminal);

/** Runs with nobody reading standard output. */
function unread(line, cwd, input = '') {
  const { child, ended } = start(line, { cwd });
  child.stdout.destroy();
  child.stdin.end(input);
  return ended;
}

describeOnLinux('standard streams', () => {
  const cwd = soundFolder();
  const ways = {
    async 'the end of input'(line) {
      const { status, stdout } = await start([...line, '--json'], { cwd, stdin: 'ignore' }).ended;
      expect([status, JSON.parse(stdout).error]).toEqual([0, undefined]);
    },
    async 'a closed pipe'(line) {
      const { status, stderr } = await unread(line, cwd);
      expect([status, stderr]).toEqual([0, expect.not.stringMatching(/error/i)]);
    },
    async 'a full disk'(line) {
      const full = openSync('/dev/full', 'w');
      const { status, stderr } = await start(line, { cwd, stdin: 'ignore', stdout: full }).ended;
      closeSync(full);
      expect([status, stderr.match(/^error: .*/gm)]).toEqual([
        1,
        [expect.stringMatching(/no space/)],
      ]);
    },
  };
  test.concurrent.each(
    sample(
      names.map((name) => [name]),
      Object.entries(ways),
    ),
  )('%s copes with %s', (name, _, check) => check(lineOf(name)));
});

test.concurrent.each([
  ['elves attack --horde 5000 --army many.csv --log - --save-army out', ''],
  ['elves campaign --horde 5000 --army many.csv --log - --save-horde out', ''],
  ['dive --seed 7 --save out', 'search\nkeep\ndown\npass\nback\n'],
])('a closed pipe costs %s nothing of its file', async (line, input) => {
  const [read, closed] = [0, 1].map(() =>
    soundFolder({ 'many.csv': 'name,kind,count\nElf,green,300' }),
  );
  const { child, ended } = start(line, { cwd: read });
  child.stdin.end(input);
  const results = await Promise.all([ended, unread(line, closed, input)]);
  expect(results.map(({ status }) => status)).toEqual([0, 0]);
  expect(contentsOf(closed)).toEqual({ ...contentsOf(read), out: expect.stringMatching(/./) });
  expect(contentsOf(closed).out).toBe(contentsOf(read).out);
});

test.concurrent.each([
  ['army.csv', 1, /holds a roster.*--force/, false],
  ['notes', 1, /is not a dive save/, false],
  ['notes --force', 0, /^$/, true],
  ['save.json', 0, /^warning: save.json: This held another unfinished game, with seed 1/, true],
  ['save.json --air 2 --seed 1', 0, /^$/, true],
  ['empty', 0, /^$/, true],
])('from a pipe, dive --save %s exits %i', async (flags, status, stderr, replaced) => {
  const cwd = soundFolder({ empty: '', notes: 'to do' });
  const [before, [file]] = [contentsOf(cwd), flags.split(' ')];
  const result = await start(`dive --save ${flags}`, { cwd, stdin: 'ignore' }).ended;
  expect(result).toMatchObject({ status, stderr: expect.stringMatching(stderr) });
  expect(contentsOf(cwd)[file] !== before[file]).toBe(replaced);
});

test.concurrent('answers count up to a line that is too long, whatever ends them', async () => {
  const { child, ended } = start('dive --seed 7');
  child.stdin.write(`search\r\nkeep\r${'x'.repeat(1001)}`);
  expect(await ended).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('> keep'),
    stderr: expect.stringMatching(/line 3: .*limit of 1000/i),
  });
});

test.concurrent('a timer left by a user’s bot does not keep the command alive', async () => {
  const cwd = soundFolder({
    'timer.mjs': 'setInterval(() => {}, 1000); export default (_, legal) => legal[0];',
  });
  expect((await start('dive --air 2 --players bot:./timer.mjs', { cwd }).ended).status).toBe(0);
});
