import { Random } from '@fliperama/common';
import { legalActions, play, startDive } from '@fliperama/dive-core';
import cellWidth from 'fast-string-width';
import picocolors from 'picocolors';
import { playAtTerminal } from './at-terminal.ts';
import { drawScreen } from './screen.ts';

async function converse(answers, options = {}) {
  const said = [];
  const context = {
    lang: 'en',
    canDraw: false,
    colors: picocolors.createColors(false),
    print: (line) => said.push(line),
  };
  const lines = { next: async (prompt) => (said.push(prompt), answers.shift()) };
  await playAtTerminal(context, lines, { seed: 7, ...options });
  return said.join('\n');
}

test('the welcome offers the rules, and asks again after each wrong answer', async () => {
  const said = await converse(['maybe', 'sim', '7', '2', 'Ana', 'Ana', '', 'keep', 'pass']);
  expect(said).toMatch(
    /Type y[^]*1\. Breathe[^]*from 1 to 6[^]*Two players are called[^]*Ana, finds[^]*not one of the options[^]*Coral, finds/,
  );
  expect(said).not.toContain('\x1b');
});

test('the end offers another game, with the next seed', async () => {
  const game = ['search', 'keep', 'down', 'pass'];
  const said = await converse([...game, '', ...game, 'n'], { players: ['Ana'], air: 1 });
  expect(said).toMatch(
    /Seed 7[^]*Nobody[^]*Play again[^]*Seed 8[^]*Play again.*\n\nThanks for diving!$/,
  );
});

test.each([[[]], [['n']], [['n', '2', 'Ana']], [['n', '', '', '?']], [['n', '', '', 'q', 'pass']]])(
  'leaving after %j says goodbye',
  async (answers) => {
    const said = await converse(answers);
    expect(said).toMatch(/Thanks for diving!$/);
    expect(said).not.toContain('Passes.');
  },
);

test.each([
  ['en', true],
  ['pt-BR', false],
])('six divers fit 80x24 with the prompt (%s, colour: %s)', (lang, colour) => {
  const context = { lang, colors: picocolors.createColors(colour) };
  const players = ['Ana', 'Bia', 'Maria Fernanda', '海の子', 'Edu', 'Caio'];
  for (let seed = 0; seed < 15; seed++) {
    const random = new Random(seed);
    let step = startDive({ players, seed, air: 40 });
    for (const history = []; ; step = play(step.state, random.pick(legalActions(step.state)))) {
      history.push(...step.events);
      const screen = drawScreen(
        { step, history, complaint: '' },
        { width: 79, height: 24 },
        context,
      );
      expect(screen.length).toBeLessThan(24);
      expect(Math.max(...screen.map((line) => cellWidth(line)))).toBeLessThan(80);
      if (step.state.phase.type === 'over') break;
    }
  }
});
