import { parseAutomaton } from './parse.ts';
import { signals } from './vocabulary.ts';
import { readFileSync } from 'node:fs';
import { simulate } from '../game/simulate.ts';
import { snapshotOf } from '../game/snapshot.ts';
import { builtInMaze } from '../maze/built-in.ts';
import { mazeOf, play, started } from '../testing/games.ts';
import { brainOf, read } from './brain.ts';
import { builtInAutomaton, ghostNames } from './built-in.ts';

function stateAfter(name, word, from) {
  const automaton = builtInAutomaton(name);
  const symbols = word.split(' ').map((symbol) => signals.indexOf(symbol));
  const { table } = brainOf(automaton);
  return automaton.states[read(table, from ?? automaton.start, symbols, symbols.length)];
}

test.each([...ghostNames, 'pacman'])(
  '%s is a public file, with its states placed apart',
  (name) => {
    const automaton = parseAutomaton(readFileSync(`${__dirname}/${name}.json`, 'utf8'));
    expect(automaton).toEqual(builtInAutomaton(name));
    expect(automaton.states.length).toBeLessThanOrEqual(30);
    automaton.states.forEach((one, at) => {
      for (const other of automaton.states.slice(0, at)) {
        expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeGreaterThan(60);
      }
    });
  },
);

test.each(ghostNames)('from any state, %s flees on scare and goes home on scatter', (name) => {
  const away = { up: 'down', down: 'up', left: 'right', right: 'left' };
  builtInAutomaton(name).states.forEach((_, state) => {
    for (const [bearing, escape] of Object.entries(away)) {
      const { moves } = stateAfter(name, `scare tick near ${bearing} junction mark-a`, state);
      expect(moves).toContain(escape);
      expect(moves).not.toContain(bearing);
    }
    expect(stateAfter(name, 'scatter near up', state).name).toBe('corner');
    expect(stateAfter(name, 'scare chase', state).name).not.toMatch(/flee|corner/);
  });
});

test.each([
  ['red', 'chase far left up ahead-down', 'hunt-up'],
  ['lilac', 'chase far up ahead-down', 'cut-down'],
  ['lilac', 'chase near up ahead-down', 'close-up'],
  ['blue', 'chase far up junction', 'patrol-right'],
  ['blue', 'chase far up junction mark-c', 'patrol-cross'],
  ['blue', 'chase far junction near up', 'hunt-up'],
  ['orange', 'chase down tick down tick down', 'hunt3-se'],
  ['orange', 'chase tick tick tick down', 'bored-1'],
  ['orange', 'chase tick tick tick tick tick up', 'hunt1-nw'],
])('%s, after "%s", is in %s', (name, word, state) => {
  expect(stateAfter(name, word).name).toBe(state);
});

test('no two ghosts play the same game', () => {
  const paths = ghostNames.map((name) => {
    const game = started({ ghosts: [builtInAutomaton(name)], autopilot: true });
    return Array.from({ length: 40 }, () => play(game, 30) && game.ghosts[0].tile).join();
  });
  expect(new Set(paths).size).toBe(4);
});

test('swapping two ghosts’ data swaps their behaviour, whatever their names', () => {
  const red = builtInAutomaton('red');
  const blue = builtInAutomaton('blue');
  const paths = (ghosts) => {
    const game = started({ ghosts }, { lone: true });
    const frames = Array.from({ length: 20 }, () => play(game, 30) && snapshotOf(game).ghosts);
    return [0, 1].map((at) => frames.map((frame) => `${frame[at].x},${frame[at].y}`));
  };
  const [first, second] = paths([red, blue]);
  expect(first).not.toEqual(second);
  expect(
    paths([
      { ...blue, name: 'red' },
      { ...red, name: 'blue' },
    ]),
  ).toEqual([second, first]);
});

test('blue still catches Pac-Man in a maze with no marks', () => {
  const maze = mazeOf(...builtInMaze('compact').rows.map((row) => row.replace(/[a-h]/g, ' ')));
  const ghosts = [builtInAutomaton('blue')];
  expect(simulate({ maze, ghosts, ghostCount: 4, difficulty: 'hard' }).outcome).toBe('lost');
});
