import { applyEdit } from '@fliperama/automata/editing';
import { lessonGhost } from '../exercises/index.ts';
import { draftOf, makeAutomaton } from '../ghosts/automaton.ts';
import { builtInAutomaton } from '../ghosts/built-in.ts';
import { applyGhostEdit } from '../ghosts/editing.ts';
import { blindSpots, gradeGhost } from '../judge/index.ts';
import { builtInMaze } from '../maze/built-in.ts';
import { parseMaze } from '../maze/parse.ts';
import { singleEdits, suggestEdit } from './suggest.ts';

const starter = lessonGhost('starter');

test('giving up on hopeless edits finds what judging each in full does', () => {
  const options = { maze: builtInMaze('compact'), games: 30 };
  const draft = draftOf(starter);
  const judge = (ghost) => {
    const { safeTiles, tiles } = blindSpots(ghost, options.maze);
    const { catches } = gradeGhost(ghost, options);
    const figures = { blindSpots: safeTiles.length, catches };
    return { figures, score: catches * tiles - safeTiles.length * options.games };
  };
  const before = judge(starter).figures;
  const all = singleEdits(draft, options.maze).map((edit) => ({
    edit,
    ...judge(makeAutomaton(applyEdit(draft, edit), 'ghost')),
  }));
  const [best] = all
    .filter(({ figures: it }) => it.blindSpots <= before.blindSpots && it.catches >= before.catches)
    .sort((one, other) => other.score - one.score);

  const reports = [...suggestEdit(starter, options)];
  expect(reports.map(({ tried }) => tried)).toEqual(all.map((_, at) => at + 1));
  expect(reports.at(-1)).toMatchObject({ before, best: { edit: best.edit, after: best.figures } });
});

test('in a ring, where a ghost has no choice, no edit helps', () => {
  const maze = parseMaze(['%%%%%%%', '%..G..%', '%.%%%.%', '%..P..%', '%%%%%%%'].join('\n'));
  const last = [...suggestEdit(starter, { maze, games: 5 })].at(-1);
  expect([last.tried, last.best]).toEqual([last.edits, undefined]);
});

test('edits are distinct, and spare what only the full game uses', () => {
  const edits = singleEdits(draftOf(builtInAutomaton('red'))).map((it) => JSON.stringify(it));
  expect(new Set(edits).size).toBe(edits.length);
  expect(edits.filter((it) => /scare|scatter|mark-e|"(from|state)":"flee/.test(it))).toEqual([]);
  expect(edits).toContain('{"add":{"from":"corner","symbol":"mark-a","to":"hunt-up"}}');
  expect(edits).toContain('{"start":"hunt-up"}');
  expect(edits).toContain('{"output":{"state":"corner","moves":["right","up"]}}');
});

test('each edit does the same to a draft that is spelt in another way', () => {
  const plain = draftOf(starter);
  const spelt = {
    ...plain,
    alphabet: ['Direita', 'ESQUERDA'],
    states: plain.states.map((state) => ({ ...state, caption: state.moves[0] })),
    transitions: plain.transitions.map((it, at) => ({
      ...it,
      symbol: ['Direita', 'ESQUERDA'][at],
    })),
  };
  const essence = (draft) => {
    const { starts, states, transitions } = draftOf(makeAutomaton(draft, 'ghost'));
    const arrows = transitions.map((it) => `${it.from} ${it.symbol} ${it.to}`).sort();
    return [starts, states.map(({ moves }) => moves), arrows];
  };
  for (const edit of singleEdits(plain)) {
    expect(essence(applyGhostEdit(spelt, edit))).toEqual(essence(applyEdit(plain, edit)));
  }
});
