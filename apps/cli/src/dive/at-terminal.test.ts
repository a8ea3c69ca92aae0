import { Random } from '@fliperama/common';
import { DiveRecord, legalActions } from '@fliperama/dive-core';
import { parseAssist } from '@fliperama/dive-core/internal';
import { hints } from '@fliperama/dive-core/solver';
import { headline } from '@fliperama/dive-core/words';
import { folderWith } from '@fliperama/testing/cli';
import cellWidth from 'fast-string-width';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import picocolors from 'picocolors';
import { wrap } from '../shell/wrap.ts';
import { playAtTerminal } from './at-terminal.ts';
import { Match } from './match.ts';
import { SaveFile } from './save-file.ts';
import { drawScreen } from './screen.ts';
import { optionLines } from './text.ts';

// Measuring text is slow, and one screen repeats most of the last, so each text is measured once.
jest.mock('fast-string-width', () => {
  const { default: measure } = jest.requireActual('fast-string-width');
  const widths = new Map();
  const remembered = (text) => widths.get(text) ?? widths.set(text, measure(text)).get(text);
  return { __esModule: true, default: remembered };
});

async function converse(
  answers,
  { assist = 'all', ...options } = {},
  file = undefined,
  resumed = undefined,
) {
  const said = [];
  const context = {
    lang: 'en',
    canDraw: false,
    colors: picocolors.createColors(false),
    print: (line) => said.push(line),
  };
  const lines = {
    next: async (prompt) => (said.push(prompt), answers.shift()),
    pause: async () => undefined,
  };
  await playAtTerminal(context, lines, {
    options: { seed: 7, ...options },
    assist: parseAssist(assist),
    file,
    resumed,
  });
  return said.join('\n');
}

test('the welcome offers the rules, and asks again after each wrong answer', async () => {
  const said = await converse(['', 'maybe', 'sim', '7', '2', 'Ana', 'Ana', '', 'keep', 'pass']);
  expect(said).toMatch(
    /Type y[^]*1\. Breathe[^]*from 1 to 6[^]*Two players are called[^]*Ana, finds[^]*not one of the options[^]*Coral, finds/,
  );
  expect(said).not.toContain('\x1b');
});

test('help that is off is neither offered nor given', async () => {
  const answers = () => ['search', 'hint', 'undo', 'review'];
  const none = await converse(answers(), { players: ['Ana'], assist: 'none' });
  expect(none).toMatch(/Hints are off[^]*Undo is off[^]*The review is off/);
  expect(none).not.toMatch(/hint ·|undo ·|★/);
  expect(await converse(answers(), { players: ['Ana'], assist: 'hints' })).toMatch(
    /hint · \? rules[^]*★[^]*Undo is off/,
  );
});

test('the end offers another game, with the next seed', async () => {
  const game = ['search', 'keep', 'down', 'pass'];
  const said = await converse([...game, '', ...game, 'n'], { players: ['Ana'], air: 1 });
  expect(said).toMatch(
    /Seed 7[^]*Nobody[^]*Play again[^]*Seed 8[^]*Play again.*\n\nThanks for diving!$/,
  );
});

test.each([
  [[]],
  [['', 'n']],
  [['', 'n', '2', 'Ana']],
  [['', 'n', '', '', '?']],
  [['', 'n', '', '', 'q', 'pass']],
])('leaving after %j says goodbye', async (answers) => {
  const said = await converse(answers);
  expect(said).toMatch(/Thanks for diving!$/);
  expect(said).not.toContain('Passes.');
});

test('the welcome offers the board rules and the bots that play them', async () => {
  const said = await converse([
    '3',
    'board',
    'y',
    '1',
    '',
    'Ana',
    'bot:optimal',
    'bot:careful',
    'take',
  ]);
  expect(said).toMatch(
    /from 1 to 2[^]*three dives[^]*from 2 to 6[^]*bot:greedy,\sbot:expert[^]*only the classic[^]*Dive 1\/3[^]*Takes a level 1[^]*Careful bot: Uses no air/,
  );
});

test('a hint prices the choices, and undo takes one back', async () => {
  const said = await converse(['undo', 'hint', 'search', 'desfazer'], { players: ['Ana'], air: 3 });
  expect(said).toMatch(
    /nothing to undo[^]*search +\d\.\d\d on average.*best[^]*Exact[^]*keep this[^]*What now[^]*undone/,
  );
});

test('a dive that ends is shown as it ended, before the next and in the replay', async () => {
  const options = { players: ['Ana', 'Bia'], rules: 'board', air: 1 };
  const game = ['take', 'pass', 'down', 'pass'];
  const screens = (await converse([...game, 'replay', '5', ''], options))
    .split(/^(?=Air )/m)
    .slice(1);
  const [end, next] = screens.slice(game.length);
  expect(end).toMatch(/0\/1[^]*Ana +out of air[^]*Dive 1\/3[^]*Dive 1 is over\. Press Enter/);
  expect(end).not.toMatch(/Dive 2|[★►]/);
  expect(next).toMatch(/1\/1[^]*Dive 2\/3/);
  expect(next).not.toMatch(/Ana +out of air/);
  expect(screens.at(-3)).toMatch(/Ana +out of air[^]*Dive 1\/3[^]*Step 5 of 6/);
  expect(screens.at(-2)).toMatch(/Dive 2\/3[^]*Step 6 of 6/);
});

test('a game resumed at the end of a dive shows that end first', async () => {
  const record = new DiveRecord({ rules: 'board', players: ['Ana', 'Bia'], air: 1, seed: 7 });
  while (record.state.dive === 1) record.play(legalActions(record.state)[0]);
  const said = await converse([], {}, undefined, new Match(record, new Map()));
  expect(said).toMatch(/Dive 1 is over[^]*Dive 2\/3/);
});

test('a finished solo game offers its review and its replay', async () => {
  const answers = [
    'search',
    'keep',
    'down',
    'pass',
    'review',
    '',
    'replay',
    '',
    '5',
    'b',
    'q',
    'n',
  ];
  expect(await converse(answers, { players: ['Ana'], air: 1 })).toMatch(
    /Type review[^]*Mistakes[^]*Step 1 of 5[^]*Step 2[^]*Step 5[^]*Step 4[^]*Play again/,
  );
});

test.each([
  ['n', 'precious'],
  ['y', 'fliperama-dive'],
])('answering %s before saving over a file leaves %j in it', async (answer, text) => {
  const path = join(folderWith({ 'game.json': 'precious' }), 'game.json');
  await converse([answer], { players: ['Ana'] }, new SaveFile(path));
  expect(readFileSync(path, 'utf8')).toContain(text);
});

test.each([
  ['classic', 'en', true],
  ['classic', 'pt-BR', false],
  ['board', 'en', false],
  ['board', 'pt-BR', true],
])('six divers fit 80x24 with the prompt (%s, %s, colour: %s)', (rules, lang, colour) => {
  const context = { lang, colors: picocolors.createColors(colour) };
  const players = ['Ana', 'Bia', 'Maria Fernanda', '海の子', 'Edu', 'bot:careful'];
  for (let seed = 0; seed < 8; seed++) {
    const record = new DiveRecord({ players, rules, seed, air: 40 });
    const random = new Random(seed);
    for (let told = 0; ;) {
      const { state, events: history } = record;
      const question = [...wrap(headline(state, lang), 79), ...optionLines(state, context, 79)];
      const size = { width: 79, height: 24 };
      for (const page of drawScreen({ state, history, told, question }, size, context)) {
        expect(page.length).toBeLessThan(24);
        expect(Math.max(...page.map((line) => cellWidth(line)))).toBeLessThan(80);
      }
      if (state.phase.type === 'over') break;
      told = history.length;
      record.play(random.pick(legalActions(state)));
    }
  }
});

test.each(['en', 'pt-BR'])('the hints for the fullest cargo fit 80x24, and 80x12 (%s)', (lang) => {
  const context = { lang, colors: picocolors.createColors(false) };
  const { state: fresh, events: history } = new DiveRecord({
    players: ['Ana', 'Bia'],
    rules: 'board',
    seed: 1,
  });
  const cargo = Array.from({ length: 8 }, () => [4, 4, 3]);
  const state = {
    ...fresh,
    trail: fresh.trail.map(() => []),
    divers: fresh.divers.map((diver) => ({ ...diver, cargo })),
  };
  const [hint] = hints(fresh).actions;
  const advice = {
    exact: false,
    actions: legalActions(state).map((action) => ({ ...hint, action, best: true })),
  };
  const question = [headline(state, lang), ...optionLines(state, context, 79, advice)];
  expect(question).toHaveLength(11);
  for (const height of [24, 12]) {
    const moment = { state, history, told: history.length, question };
    const [page] = drawScreen(moment, { width: 79, height }, context);
    expect(page.slice(-question.length)).toEqual(question);
    expect(page.length).toBeLessThan(height);
    expect(Math.max(...page.map((line) => cellWidth(line)))).toBeLessThan(80);
  }
});
