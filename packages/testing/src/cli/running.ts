/** The built command while it runs, on pipes or on a pseudo-terminal. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { bin, environment } from './cli.ts';

const GIVE_UP = { timeout: 50_000, killSignal: 'SIGKILL' };
const python = spawnSync('python3', ['-c', 'import sys, termios; print(sys.executable)'], {
  encoding: 'utf8',
}).stdout?.trim();

/** `describe`, or where `has` is false a skipped one that says what is lacking. */
const describeWith = (has, lacking) => (title, body) =>
  has ? describe(title, body) : describe.skip(`${title} (skipped: needs ${lacking})`, body);

/** For tests that use /dev/full, /dev/zero or /proc. */
export const describeOnLinux = describeWith(process.platform === 'linux', 'Linux');

/** For tests that call {@link startOnTerminal}. */
export const describeOnTerminal = describeWith(
  process.platform === 'linux' && python,
  'Linux, and python3 for a pseudo-terminal',
);

function collect(child) {
  const seen = { stdout: '', stderr: '', over: false };
  for (const name of ['stdout', 'stderr'])
    child[name]?.setEncoding('utf8').on('data', (text) => (seen[name] += text));
  child.stdin?.on('error', () => undefined);
  const closed = once(child, 'close').finally(() => (seen.over = true));
  async function until(condition) {
    while (!condition()) {
      if (seen.over) throw new Error(`It ended too early:\n${seen.stdout}${seen.stderr}`);
      await setTimeout(10);
    }
  }
  return { seen, closed, until };
}

/** The processor time used so far. Unlike the clock, it tells how far the work has come. */
function busySeconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

/** Starts a line of arguments on pipes. The `status` in `ended` is the one that a shell reports. */
export function start(
  line,
  { cwd, env, stdin = 'pipe', stdout = 'pipe', timeout = GIVE_UP.timeout } = {},
) {
  const args = Array.isArray(line) ? line : line.split(' ').filter(Boolean);
  const child = spawn(process.execPath, [bin, ...args], {
    cwd,
    env: environment(env),
    stdio: [stdin, stdout, 'pipe'],
    ...GIVE_UP,
    timeout,
  });
  const { seen, closed, until } = collect(child);
  return {
    child,
    says: (pattern) => until(() => pattern.test(seen.stdout + seen.stderr)),
    works: (seconds) => until(() => !seen.over && busySeconds(child.pid) >= seconds),
    ended: closed.then(([code, signal]) => ({
      status: code ?? 128 + constants.signals[signal],
      stdout: seen.stdout,
      stderr: seen.stderr,
    })),
  };
}

/** Starts a line of arguments on a pseudo-terminal. `shows` looks only past what it last found. */
export function startOnTerminal(line, { cwd, env, size = [80, 24] } = {}) {
  const command = [process.execPath, bin, ...line.split(' ').filter(Boolean)];
  const child = spawn(python, ['-IS', join(__dirname, 'terminal.py'), ...size, ...command], {
    cwd,
    env: environment({ TERM: 'xterm-256color', NO_COLOR: '1', ...env }),
    ...GIVE_UP,
  });
  const { seen, closed, until } = collect(child);
  const order = (...values) => child.stdin.write(`${JSON.stringify(values)}\n`);
  const fact = (at) => JSON.parse(seen.stderr.trim().split('\n').at(at));
  let read = 0;
  return {
    type: (text) => order('type', text),
    resize: (columns, rows) => order('resize', columns, rows),
    hangUp: () => order('hang up'),
    async kill(signal) {
      await until(() => seen.stderr.includes('\n'));
      process.kill(fact(0).pid, signal);
    },
    /** Waits for `pattern`, and returns all that was sent up to its end. */
    async shows(pattern) {
      let found;
      await until(() => (found = pattern.exec(seen.stdout.slice(read))));
      return seen.stdout.slice(read, (read += found.index + found[0].length));
    },
    ended: closed.then(() => {
      const sent = seen.stdout;
      const isOn = (on, off) => sent.lastIndexOf(`\x1b[?${on}`) > sent.lastIndexOf(`\x1b[?${off}`);
      const { status, sameMode } = fact(-1);
      const modes = {
        'raw mode': !sameMode,
        'hidden cursor': isOn('25l', '25h'),
        'alternate screen': isOn('1049h', '1049l'),
        'no wrapping': isOn('7l', '7h'),
      };
      return { status, sent, leftOn: Object.keys(modes).filter((mode) => modes[mode]) };
    }),
  };
}
