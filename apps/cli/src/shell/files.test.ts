import { MEGABYTE } from '@fliperama/common';
import { folderWith } from '@fliperama/testing/cli';
import { lstatSync, mkdirSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { readInput } from './input.ts';
import { Output, writeOutput } from './output.ts';

const openOutput = (path) => new Output(path, { kind: 'roster' });
const read = (path) => readInput(path, MEGABYTE, String);

test.each([
  ['missing.txt', 'not-found'],
  ['.', 'is-folder'],
  ['big.txt', 'too-large'],
])('reading %s fails with %s, and names the file', async (name, code) => {
  const file = join(folderWith({ 'big.txt': 'x'.repeat(MEGABYTE + 1) }), name);
  await expect(read(file)).rejects.toMatchObject({ problems: [{ code, file }] });
});

test('a file changes only at the commit, and no draft is left', () => {
  const folder = folderWith({ 'out.txt': 'old' });
  const file = join(folder, 'out.txt');
  const output = openOutput(file);
  output.write('new'.repeat(50_000));
  expect(readFileSync(file, 'utf8')).toBe('old');
  expect(() => openOutput(file)).toThrow(/same place/);
  output.commit();
  expect(readFileSync(file, 'utf8')).toBe('new'.repeat(50_000));
  expect(readdirSync(folder)).toEqual(['out.txt']);
});

test('an input is not written over, even through a link, unless it is a resumed save', async () => {
  const folder = folderWith({ 'in.txt': 'mine' });
  const file = join(folder, 'in.txt');
  const link = join(folder, 'link.txt');
  symlinkSync(file, link);
  await read(file);
  expect(() => writeOutput(link, 'lost', { kind: 'save', force: true })).toThrow(
    /will not write over/,
  );
  writeOutput(link, 'saved', { kind: 'save', overInput: true });
  expect([readFileSync(file, 'utf8'), lstatSync(link).isSymbolicLink()]).toEqual(['saved', true]);
});

test.each([
  ['nowhere/out.txt', 'not-found'],
  ['.', 'is-folder'],
  ['new/', 'is-folder'],
])('writing %s fails with %s', (name, code) => {
  expect(() => openOutput(join(folderWith(), name))).toThrow(expect.objectContaining({ code }));
});

test('a link to a file that is yet to be made is one place with that file, and stays a link', () => {
  const folder = folderWith();
  const file = join(folder, 'new.txt');
  const link = join(folder, 'link.txt');
  symlinkSync('new.txt', link);
  const output = openOutput(link);
  expect(() => openOutput(file)).toThrow(/same place/);
  output.write('text');
  output.commit();
  expect([readFileSync(file, 'utf8'), lstatSync(link).isSymbolicLink()]).toEqual(['text', true]);
});

test('when the last of several files cannot take its place, the others are put back', () => {
  const folder = folderWith({ 'old.txt': 'old' });
  const outputs = ['old.txt', 'new.txt', 'last.txt'].map((name) => openOutput(join(folder, name)));
  for (const output of outputs) output.write('new');
  mkdirSync(join(folder, 'last.txt'));
  expect(() => Output.commitAll(outputs)).toThrow(/last.txt: This is a folder/);
  expect(readdirSync(folder)).toEqual(['last.txt', 'old.txt']);
  expect(readFileSync(join(folder, 'old.txt'), 'utf8')).toBe('old');
});
