import { describeOnLinux, folderWith, start } from '@fliperama/testing/cli';
import { closeSync, mkdirSync, openSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import {
  commands,
  contentsOf,
  lineOf,
  placesThat,
  sample,
  soundFolder,
} from '../testing/commands.ts';

/** Runs under `--json`, and gives the status and the code in the one document that must come out. */
async function outcome(line, cwd, stdin = '/dev/null') {
  const input = openSync(stdin, 'r');
  const { status, stdout, stderr } = await start([...line, '--json'], { cwd, stdin: input }).ended;
  closeSync(input);
  const { error, problems, results } = JSON.parse(stdout);
  expect(stderr).not.toMatch(/^\s+at |node:internal|\0/m);
  if (status !== 0) expect(stderr).toMatch(/^error: /m);
  return [status, (error ?? problems?.[0] ?? results?.[0].problems?.[0])?.code];
}

const coded = expect.stringMatching(/^(?!internal|unexpected)[a-z-]+$/);

describeOnLinux('bad files', () => {
  const binary = Buffer.from(Array.from({ length: 4096 }, (_, at) => (137 + at * 131) % 256));
  const bad = folderWith({
    'empty.json': '',
    'binary.json': binary,
    'huge.json': '',
    'empty.mjs': '',
    'binary.mjs': binary,
    'huge.mjs': '',
  });
  // These take no room on the disk, and are more than Node could read.
  for (const name of ['huge.json', 'huge.mjs']) truncateSync(join(bad, name), 2 ** 36);
  mkdirSync(join(bad, 'folder'));

  const inputs = [
    ['missing.json', 'not-found'],
    ['empty.json', coded],
    ['folder', 'is-folder'],
    ['binary.json', 'not-text'],
    ['huge.json', expect.stringMatching(/too-(large|much)/)],
    ['/dev/zero', 'too-large'],
    ['-', 'too-large'],
  ];
  test.concurrent.each(sample(placesThat('reads'), inputs))(
    '%s refuses as %s: %s',
    async (name, place, file, code) => {
      const result = await outcome(
        lineOf(name, place, file),
        bad,
        file === '-' ? '/dev/zero' : undefined,
      );
      // What a student hands in gets a row, however broken.
      const graded = place === 'files' && /^(empty|binary|folder)/.test(file);
      if (graded) expect(result).toEqual([0, file === 'folder' ? 'no-automaton' : code]);
      else expect(result).toEqual([1, code]);
    },
  );

  test.concurrent.each(
    sample(placesThat('imports'), [
      ['./missing.mjs', 'not-found'],
      ['./empty.mjs', expect.stringMatching(/not-a-bot|no-default-export/)],
      ['./folder', 'is-folder'],
      ['./binary.mjs', coded],
      ['./huge.mjs', 'too-large'],
      ['/dev/zero', 'not-a-file'],
    ]),
  )('%s refuses as %s: %s', async (name, place, file, code) => {
    expect(await outcome(lineOf(name, place, file), bad)).toEqual([1, code]);
  });

  test.concurrent.each([
    ['/dev/zero', 'line-too-long'],
    [join(bad, 'binary.json'), 'illegal-answer'],
    [join(bad, 'folder'), 'is-folder'],
  ])('dive refuses answers from %s', async (stdin, code) => {
    expect(await outcome(['dive'], bad, stdin)).toEqual([1, code]);
  });

  // The real-time game's recording is tried on a terminal.
  const outputs = placesThat('writes').filter(([name]) => !commands[name].needsTerminal);
  test.concurrent.each(
    sample(outputs, [
      ['nowhere/out.json', 'not-found'],
      ['army.csv/out.json', 'not-found'],
      ['folder.json', 'is-folder'],
      ['full.json', 'disk-full'],
      ['link.json', 'overwrites-input'],
      ['folder.json/../INPUT', 'overwrites-input'],
    ]),
  )('%s refuses as %s: %s, and changes no file', async (name, place, file, code) => {
    const cwd = soundFolder();
    const input = /[\w.]+$/.exec(commands[name].own)[0];
    mkdirSync(join(cwd, 'folder.json'));
    symlinkSync('/dev/full', join(cwd, 'full.json'));
    symlinkSync(input, join(cwd, 'link.json'));
    const before = contentsOf(cwd);
    const line = lineOf(name, place, file.replace('INPUT', input), { withOwn: true });
    expect(await outcome(line, cwd)).toEqual([1, code]);
    expect(contentsOf(cwd)).toEqual(before);
  });
});
