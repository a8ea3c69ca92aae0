/** A running command copes with its pipes, stops at a signal, and gives the terminal back. */
import { closeSync, openSync } from 'node:fs';
import { contentsOf } from '../cli.ts';
import { describeOnLinux, describeOnTerminal, start, startOnTerminal } from '../running.ts';
import { lineOf, sample, scriptable, testEach, type Table } from './table.ts';

/** Waits until a run has come to some point. A pattern waits for that text. */
type Wait = RegExp | ((run) => Promise<unknown>);
/** A line, the wait for its screen, and part of the JSON that it must leave in the file `out`. */
type Screen = [line: string, ready: Wait, out?: object];

/** What a folder's commands do for long. The lines run in the sound folder. */
export interface Running {
  /** Work that outlasts the test. With no wait, it is under way after 0.6 s of processor time. */
  longWork?: [line: string, underWay?: Wait][];
  /** Screens on a terminal that read keys, and screens that are busy. */
  screens?: Screen[];
  busyScreens?: Screen[];
  /** A line, its screen, a size too small, what it says then, and its screen once it is wide again. */
  resizes?: [line: string, ready: RegExp, small: number[], message: RegExp, again: RegExp][];
}

/** The signals that ask a command to stop, with the status that a shell reports. */
export const SIGNALS = [
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
];

/** Runs with nobody reading standard output. */
function unread(line, cwd, input = '') {
  const { child, ended } = start(line, { cwd });
  child.stdout.destroy();
  child.stdin.end(input);
  return ended;
}

/** Runs with standard output on a full disk. */
export async function onFullDisk(line, cwd) {
  const full = openSync('/dev/full', 'w');
  const ended = await start(line, { cwd, stdin: 'ignore', stdout: full }).ended;
  closeSync(full);
  return ended;
}

/** Expects `line` to write the same file `out`, whether or not its standard output is read. */
export async function expectSameFileUnread(line, makeFolder, input = '') {
  const read = makeFolder();
  const closed = makeFolder();
  const { child, ended } = start(line, { cwd: read });
  child.stdin.end(input);
  const results = await Promise.all([ended, unread(line, closed, input)]);
  expect(results.map(({ status }) => status)).toEqual([0, 0]);
  expect(contentsOf(read).out).toMatch(/./);
  expect(contentsOf(closed)).toEqual(contentsOf(read));
}

export function checkStreams(table: Table) {
  const ways = {
    async 'the end of input'(line, cwd) {
      const { status, stdout } = await start([...line, '--json'], { cwd, stdin: 'ignore' }).ended;
      expect([status, JSON.parse(stdout).error]).toEqual([0, undefined]);
    },
    async 'a closed pipe'(line, cwd) {
      const { status, stderr } = await unread(line, cwd);
      expect([status, stderr]).toEqual([0, expect.not.stringMatching(/error/i)]);
    },
    async 'a full disk'(line, cwd) {
      const { status, stderr } = await onFullDisk(line, cwd);
      expect([status, stderr.match(/^error: .*/gm)]).toEqual([
        1,
        [expect.stringMatching(/no space/)],
      ]);
    },
  };
  describeOnLinux('standard streams', () => {
    const names = scriptable(table).map((name) => [name]);
    testEach(sample(names, Object.entries(ways)))('%s copes with %s', (name, _, check) =>
      check(lineOf(table, name), table.soundFolder()),
    );
  });
}

// A signal that went unheeded would let the work print its result, or run until it is killed.
export function checkSignals({ soundFolder, longWork = [] }: Table & Running) {
  describeOnLinux('a signal in the middle of long work', () => {
    const rows = longWork.map(([line, underWay = (run) => run.works(0.6)]) => [line, underWay]);
    testEach(sample(rows, SIGNALS))(
      '%s, when %p, stops at %s',
      async (line, underWay, signal, status) => {
        const cwd = soundFolder({ out: 'precious' });
        const before = contentsOf(cwd);
        const run = start(`${line} --json`, { cwd });
        const isText = underWay instanceof RegExp;
        await (isText ? run.says(underWay) : underWay(run));
        run.child.kill(signal);
        const ended = await run.ended;
        const said = ended.stderr.split('\n').filter((it) => it && !(isText && underWay.test(it)));
        expect([ended.status, said]).toEqual([status, []]);
        if (ended.stdout) expect(JSON.parse(ended.stdout).error.code).toBe('interrupted');
        expect(contentsOf(cwd)).toEqual(before);
      },
    );
  });
}

/** The part of the contract that is about screens. */
export function checkTerminal({
  soundFolder,
  screens = [],
  busyScreens = [],
  resizes = [],
}: Pick<Table, 'soundFolder'> & Running) {
  const ways = [
    ['Ctrl-C', (terminal) => terminal.type('\x03'), 130],
    ['Ctrl-D', (terminal) => terminal.type('\x04'), 0],
    ['SIGTERM', (terminal) => terminal.kill('SIGTERM'), 143],
    ['SIGHUP', (terminal) => terminal.kill('SIGHUP'), 129],
    ['a closed window', (terminal) => terminal.hangUp(), 129],
  ];
  const signals = ways.filter(([, , status]) => status > 0);
  const rowsOf = (list) => list.map(([line, ready, out]) => [line, { ready, out }]);

  describeOnTerminal('on a terminal', () => {
    testEach([...sample(rowsOf(screens), ways, 2), ...sample(rowsOf(busyScreens), signals, 2)])(
      'fliperama %s, at %p, is left by %s',
      async (line, { ready, out }, way, leave, status) => {
        const cwd = soundFolder();
        const before = contentsOf(cwd);
        const terminal = startOnTerminal(line, { cwd });
        await (ready instanceof RegExp ? terminal.shows(ready) : ready(terminal));
        await leave(terminal);
        const ended = await terminal.ended;
        expect(ended.status).toBe(status);
        if (way !== 'a closed window') expect(ended.leftOn).toEqual([]);
        expect(ended.sent).not.toMatch(/error|node:/i);
        const { out: written, ...others } = contentsOf(cwd);
        expect(others).toEqual(before);
        if (out) expect(JSON.parse(written)).toMatchObject(out);
      },
    );

    testEach(resizes)('%s follows a resize at once', async (line, ready, small, message, again) => {
      const terminal = startOnTerminal(line, { cwd: soundFolder(), size: [100, 40] });
      await terminal.shows(ready);
      terminal.resize(...small);
      await terminal.shows(message);
      terminal.resize(100, 40);
      await terminal.shows(again);
      terminal.type('\x04');
      expect(await terminal.ended).toMatchObject({ status: 0, leftOn: [] });
    });

    const lines = screens.map(([line]) => [line]);
    testEach(sample(lines, [[[10, 3]]], 2))(
      'fliperama %s survives a terminal of %j',
      async (line, size) => {
        const terminal = startOnTerminal(line, { cwd: soundFolder(), size });
        // The cursor is hidden, or put after the prompt, once keys are being read.
        // eslint-disable-next-line no-control-regex
        await terminal.shows(/\x1b\[(\?25l|\d+G)/);
        terminal.type('\x04');
        expect(await terminal.ended).toMatchObject({ status: 0, leftOn: [] });
      },
    );
  });
}
