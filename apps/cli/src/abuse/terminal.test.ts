import { describeOnTerminal, folderWith, startOnTerminal } from '@fliperama/testing/cli';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { contentsOf, sample, soundFolder } from '../testing/commands.ts';

const CLEAR = '\x1b[H\x1b[J';
const rowsOf = (sent) => stripVTControlCharacters(sent).split('\r\n');

async function playPacman(terminal) {
  await terminal.shows(/Current states[^]*quit/);
  terminal.type('a');
  // Only changes are sent, so a score past 0 shows as a digit just after a move of the cursor.
  await terminal.shows(/\d[Hm] *[1-9]0?(?![\d;])/);
}

const shows = (pattern) => (terminal) => terminal.shows(pattern);

describeOnTerminal('on a terminal', () => {
  const places = [
    ['', shows(/Quit/)],
    ['dive', shows(/Which rules/)],
    ['dive --players Ana --seed 7 --save out', shows(/\[2\] pass[^]*> /)],
    ['elves play', shows(/Leave the field/)],
    ['pacman --seed 7 --record out', playPacman],
    ['pacman replay replay.json', shows(/0:00/)],
  ];
  const ways = [
    ['Ctrl-C', (terminal) => terminal.type('\x03'), 130],
    ['Ctrl-D', (terminal) => terminal.type('\x04'), 0],
    ['SIGTERM', (terminal) => terminal.kill('SIGTERM'), 143],
    ['SIGHUP', (terminal) => terminal.kill('SIGHUP'), 129],
    ['a closed window', (terminal) => terminal.hangUp(), 129],
  ];
  const atWork = [
    ['dive --players bot:./loop.mjs --seed 7 --save out', shows(/looping/)],
    ['pacman simulate --games 1000000 --threads inline', shows(/\d%/)],
  ];
  const signals = ways.filter(([, , status]) => status > 0);

  test.concurrent.each([...sample(places, ways, 2), ...sample(atWork, signals, 2)])(
    'fliperama %s, at %p, is left by %s',
    async (line, reach, way, leave, status) => {
      const cwd = soundFolder({
        'loop.mjs': 'export default () => { console.log("looping"); for (;;); };',
      });
      const before = contentsOf(cwd);
      const terminal = startOnTerminal(line, { cwd });
      await reach(terminal);
      await leave(terminal);
      const ended = await terminal.ended;
      expect(ended.status).toBe(status);
      if (way !== 'a closed window') expect(ended.leftOn).toEqual([]);
      expect(ended.sent).not.toMatch(/error|node:/i);
      const { out, ...others } = contentsOf(cwd);
      expect(others).toEqual(before);
      if (line.endsWith('out')) expect(JSON.parse(out).seed).toBe(7);
    },
  );

  test.concurrent.each([
    ['SIGQUIT', 131],
    ['SIGUSR2', 140],
    ['SIGALRM', 142],
  ])('%s gives the terminal back, and saves the recording', async (signal, status) => {
    const cwd = folderWith();
    const terminal = startOnTerminal('pacman --seed 7 --record out', { cwd });
    await playPacman(terminal);
    await terminal.kill(signal);
    expect(await terminal.ended).toMatchObject({ status, leftOn: [] });
    expect(JSON.parse(contentsOf(cwd).out).seed).toBe(7);
  });

  test.concurrent.each([
    ['dive --players Ana', /\[2\] pass[^]*> /, [50, 24], /Widen the terminal[^]*> /, /\$0-3[^]*> /],
    ['dive --players Ana', /\[2\] pass[^]*> /, [80, 10], /24 rows tall[^]*> /, /\$0-3[^]*> /],
    ['pacman', /arrow/i, [30, 8], /needs a window/, /arrow/i],
    ['pacman replay replay.json', /0:00/, [30, 8], /needs a window/, /0:0\d/],
  ])('%s follows a resize at once', async (line, ready, small, message, again) => {
    const terminal = startOnTerminal(line, { cwd: soundFolder(), size: [100, 40] });
    await terminal.shows(ready);
    terminal.resize(...small);
    await terminal.shows(message);
    terminal.resize(100, 40);
    await terminal.shows(again);
    terminal.type('\x04');
    expect(await terminal.ended).toMatchObject({ status: 0, leftOn: [] });
  });

  test.concurrent.each(
    sample(
      places.map(([line]) => [line]),
      [[[10, 3]]],
      2,
    ),
  )('fliperama %s survives a terminal of %j', async (line, size) => {
    const terminal = startOnTerminal(line, { cwd: soundFolder(), size });
    // The cursor is hidden, or put after the prompt, once keys are being read.
    // eslint-disable-next-line no-control-regex
    await terminal.shows(/\x1b\[(\?25l|\d+G)/);
    terminal.type('\x04');
    expect(await terminal.ended).toMatchObject({ status: 0, leftOn: [] });
  });

  test.concurrent('a resize keeps what is being typed', async () => {
    const terminal = startOnTerminal('dive --players Ana');
    await terminal.shows(/\[2\] pass[^]*> /);
    terminal.type('sea');
    await terminal.shows(/sea/);
    terminal.resize(90, 30);
    const sent = await terminal.shows(/\[2\] pass[^]*> sea/);
    expect(rowsOf(sent.split(CLEAR).at(-1)).length).toBeLessThanOrEqual(30);
    terminal.type('rch\r');
    await terminal.shows(/\] keep/);
    terminal.type('\x04');
    await terminal.ended;
  });

  test.concurrent.each([
    ['en', /Leave the field.*\r\n/],
    ['pt-BR', /Sair do campo.*\r\n/],
  ])('a wave of elves fits 80x24 with the next question (%s)', async (lang, lastChoice) => {
    const terminal = startOnTerminal(`elves play --lang ${lang}`);
    await terminal.shows(lastChoice);
    terminal.type('\r');
    await terminal.shows(/(?=Strategy:|Estratégia:)/);
    const rows = rowsOf(await terminal.shows(lastChoice));
    expect(rows.join('\n')).toMatch(/Vesper.*Flint[^]*Magnus[^]*Umbra/);
    // The prompt leaves one more empty row.
    expect(rows.length).toBeLessThan(24);
    expect(Math.max(...rows.map((row) => row.length))).toBeLessThanOrEqual(80);
    terminal.type('\x04');
    await terminal.ended;
  });

  test.concurrent.each([
    ['nowhere/out.json', /no such file/],
    ['.', /is a folder/],
    ['./ghost.json', /will not write over/],
  ])('pacman refuses --record %s before the game', async (file, message) => {
    const line = `pacman --ghost ghost.json --record ${file}`;
    const { status, sent } = await startOnTerminal(line, { cwd: soundFolder() }).ended;
    expect([status, sent]).toEqual([1, expect.stringMatching(message)]);
  });

  test.concurrent('a played game whose file fails is kept in a temporary folder', async () => {
    const [cwd, TMPDIR] = [soundFolder(), folderWith()];
    symlinkSync('/dev/full', join(cwd, 'full'));
    const terminal = startOnTerminal('pacman --seed 1 --record full', { cwd, env: { TMPDIR } });
    await playPacman(terminal);
    terminal.type('q');
    const { status, sent } = await terminal.ended;
    const [folder] = Object.keys(contentsOf(TMPDIR));
    expect([status, sent]).toEqual([1, expect.stringMatching(`${folder}[^]*no space`)]);
    expect(JSON.parse(contentsOf(join(TMPDIR, folder))['replay.json']).seed).toBe(1);
  });
});
