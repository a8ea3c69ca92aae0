import { describeOnLinux, fliperama, start } from '@fliperama/testing/cli';
import { closeSync, openSync } from 'node:fs';
import {
  commands,
  contentsOf,
  declaredCommands,
  lineOf,
  placesThat,
  sample,
  soundFolder,
} from '../testing/commands.ts';

const outputs = placesThat('writes').filter(([name]) => !commands[name].needsTerminal);

async function outcome(line, cwd, stdout) {
  const run = start(line, { cwd, stdout });
  run.child.stdin.end();
  return run.ended;
}

test('every command that writes a file has --force', () => {
  const declared = declaredCommands();
  for (const [name] of placesThat('writes'))
    expect(declared[name].options.map(({ long }) => long)).toContain('--force');
});

test('a forgotten name after --csv costs no student their file', () => {
  const ghost = fliperama('automaton convert red --format jff').stdout;
  const cwd = soundFolder({ 'ana.jff': ghost, 'bia.jff': ghost });
  const { status, stderr } = fliperama('pacman grade --games 1 --csv ana.jff bia.jff', { cwd });
  expect([status, contentsOf(cwd)['ana.jff']]).toEqual([1, ghost]);
  expect(stderr).toMatch(/ana.jff: This file holds an automaton.*--force/);
});

// Every file is called out.json, so that only its content can tell.
describe.each(sample(outputs, [['en'], ['pt-BR']], 2))('%s %s, in %s', (name, place, lang) => {
  const line = [...lineOf(name, place, 'out.json'), '--lang', lang, '--json'];

  test.concurrent('replaces other work only by force, and its own kind freely', async () => {
    const sound = contentsOf(soundFolder());
    const work = sound[place === '--record' ? 'save.json' : 'replay.json'];
    const cwd = soundFolder({ 'out.json': work });
    const refusal = await outcome(line, cwd);
    expect(JSON.parse(refusal.stdout).error.code).toBe('overwrites-file');
    expect([refusal.status, contentsOf(cwd)['out.json']]).toEqual([1, work]);
    expect((await outcome([...line, '--force'], cwd)).status).toBe(0);
    expect(contentsOf(cwd)['out.json']).not.toBe(work);
    expect((await outcome(line, cwd)).status).toBe(0);
  });
});

describeOnLinux('on a full disk', () => {
  test.concurrent.each([
    'attack --save-army army.csv --save-horde /dev/full',
    'campaign --log new.csv --save-army /dev/full --save-horde army.csv',
    'attack --save-army army.csv --save-horde -',
  ])('elves %s changes no file', async (line) => {
    const cwd = soundFolder();
    const before = contentsOf(cwd);
    const full = openSync('/dev/full', 'w');
    const { status, stderr } = await outcome(`elves ${line}`, cwd, full);
    closeSync(full);
    expect(stderr).toMatch(/^error: .*no space left.*\n$/);
    expect([status, contentsOf(cwd)]).toEqual([1, before]);
  });
});
