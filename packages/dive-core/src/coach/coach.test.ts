import { inlineAdapter } from '@fliperama/workers';
import { botMove } from '../bots/index.ts';
import { DiveRecord, legalActions, play, startDive } from '../index.ts';
import { hints, review, solve } from '../solver/index.ts';
import { hintText, percentText, pointsText, sumText } from '../text/coach.ts';
import { Coach, createCoachTask } from './index.ts';

const coach = new Coach(inlineAdapter(createCoachTask));
afterAll(() => coach.close());

test('the coach moves as the bot does', async () => {
  let { state } = startDive({ players: ['bot:random', 'bot:careful'], seed: 3 });
  while (state.phase.type !== 'over') {
    expect(await coach.move(state)).toEqual(botMove(state));
    ({ state } = play(state, botMove(state)));
  }
  expect(hints(state).actions).toEqual([]);
  await expect(coach.move(startDive().state)).rejects.toMatchObject({ code: 'unknown-bot' });
});

test('a solo game has exact hints and a review', async () => {
  const record = new DiveRecord({ air: 5 });
  const { actions } = solve({ air: 5, depth: record.state.divers[0].depth, hunt: true });
  expect(await coach.hints(record.state)).toEqual({ exact: true, actions });
  expect(await coach.review(record)).toEqual(review(record));
});

test.each(['classic', 'board'])('with company, %s hints are estimates', async (rules) => {
  const { state } = startDive({ players: ['Ana', 'Bia'], rules });
  const { exact, actions } = await coach.hints(state);
  expect(exact).toBe(false);
  expect(actions.map(({ action }) => action)).toEqual(legalActions(state));
  const [best, ...others] = actions.filter((hint) => hint.best);
  expect(others).toEqual([]);
  expect(best.action.type).toBe(rules === 'board' ? 'pass' : 'search');
  expect(hintText(best, 'en')).toMatch(/^wins about \d+% · \d+% home$/);
});

test.each([
  [{ air: 25, hunt: true }, 'search'],
  [{ air: 25, find: 12 }, 'leave'],
  [{ air: 25, find: 15 }, 'keep'],
  [{ air: 1, find: 12 }, 'keep'],
])('empty-handed on the floor with %j, only %s has a star', (options, type) => {
  const { actions } = solve({ depth: 32, ...options });
  expect(actions.filter(({ best }) => best).map(({ action }) => action.type)).toEqual([type]);
});

test.each([
  { air: 1 },
  { air: 25 },
  { air: 2, players: ['Ana', 'Bia'] },
  { air: 1, players: ['Ana', 'Bia'], rules: 'board' },
])('from the floor, the most idle of the starred choices ends a game of %j', (options) => {
  let { state } = startDive({ ...options, seed: 1 });
  const divers = state.divers.map((diver, seat) => ({ ...diver, depth: 32 - seat }));
  state = { ...state, divers, dive: options.rules ? 3 : 1 };
  for (let moves = 0; moves < 200 && state.phase.type !== 'over'; moves++) {
    ({ state } = play(state, hints(state).actions.findLast(({ best }) => best).action));
  }
  expect(state.phase.type).toBe('over');
});

test.each([
  [pointsText(21.4, 'pt-BR'), '21,40'],
  [pointsText(0.001, 'en'), '<0.01'],
  [pointsText(-3, 'en', true), '− 3.00'],
  [pointsText(-1e-15, 'en', true), '+ 0.00'],
  [sumText({ atStart: 22.549, luck: 2.525, mistakes: 5.074, score: 20 }, 'en').luck, '+ 2.52'],
  [percentText(0.9999, 'en'), '>99%'],
  [percentText(0.0001, 'pt-BR', 1), '<0,1%'],
  [percentText(1, 'en'), '100%'],
])('rounding does not mislead: %s', (text, expected) => expect(text).toBe(expected));
