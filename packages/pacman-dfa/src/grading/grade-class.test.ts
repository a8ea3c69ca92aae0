import { inlineAdapter } from '@fliperama/workers';
import { writeJff, writeJson } from '../formats/index.ts';
import { builtInAutomaton } from '../ghosts/built-in.ts';
import { gradeGhost } from '../judge/grade.ts';
import { builtInMaze } from '../maze/built-in.ts';
import { createGradingTask, gradeClass, writeGrades } from './index.ts';

const json = (states) => JSON.stringify({ format: 1, start: 'a', states });
const blue = builtInAutomaton('blue');
const submissions = Object.entries({
  'blue.jff': writeJff(blue),
  '=1+1.json': '{ "name": "not a ghost" }',
  'left.json': json({ a: { moves: ['left'] } }),
  'padded.json': json({ a: { moves: ['left'], on: { tick: 'b' } }, b: { moves: ['esquerda'] } }),
  'digits.json': json({ a: { on: { 1: 'b' } }, b: { moves: ['up'] } }),
  'blue.json': writeJson(blue),
  'empty.jff': '',
}).map(([file, source]) => ({ file, source }));
const terms = { games: 5, seed: 9, maze: builtInMaze('compact') };
const grade = (options) =>
  gradeClass(inlineAdapter(createGradingTask), submissions, { ...terms, ...options });

let report;
beforeAll(async () => {
  report = await grade();
});

test('each submission gets a row, twins are marked, and the workers change nothing', async () => {
  const { results, yardsticks } = report;
  expect(
    results.map((row) => [row.valid, row.minimalStates, row.twinGroup, row.behavesAs]),
  ).toEqual([
    [true, blue.states.length, 1, 'blue'],
    [false, null, null, null],
    [true, 1, 2, null],
    [true, 1, 2, null],
    [false, null, null, null],
    [true, blue.states.length, 1, 'blue'],
    [false, null, null, null],
  ]);
  expect(results[0]).toMatchObject(gradeGhost(blue, terms));
  expect(results[4]).toMatchObject({
    states: 2,
    catchRate: null,
    problems: [{ code: 'unknown-symbol' }],
  });
  expect(yardsticks.map(({ file }) => file)).toEqual(['red', 'one-state']);
  expect(await grade({ workers: 3 })).toEqual(report);
});

test('symbols are renamed in every file', async () => {
  const { results } = await grade({ symbols: new Map([['1', 'tick']]) });
  expect(results[4]).toMatchObject({ valid: true, minimalStates: 2 });
});

test('the sheet has a line for each row and yardstick, and no formula', () => {
  const lines = writeGrades(report, 'pt-BR').trimEnd().split('\r\n');
  expect(lines).toHaveLength(10);
  expect(lines[0]).toMatch(/^\uFEFFArquivo;Tipo;Válido/);
  expect(lines[2]).toMatch(/^'=1\+1.json;entrega;não;.*Falta/);
  expect(lines[8]).toMatch(/^red;referência;sim;\d+;\d+;\d+;\d+,\d+;/);
});
