import { refusal } from '@fliperama/testing/refusal';
import { makeAutomaton } from '../automaton/validate.ts';
import { sketch } from '../testing/automata.ts';
import { roles } from '../testing/robot.ts';
import { checkDraft } from './check.ts';
import { run, splitWord } from './run.ts';

const brief = (list) => list.map(({ code, state }) => `${code} ${state ?? ''}`.trim());

test.each([
  ['acceptor', sketch('a*', 'a 0 a'), 1, []],
  ['acceptor', sketch('a b*', 'a 0 b'), 3, ['missing-transition b']],
  ['acceptor', sketch('a* b', 'a 0 a', 'b 0 a'), 1, ['unreachable-state b']],
  ['acceptor', sketch('a b', 'a 0 b', 'b 0 a'), 1, ['no-accepting-state']],
  [
    'robot',
    sketch('a b', 'a up b', 'b tick a'),
    1,
    ['no-moves a', 'no-moves b', 'missing-transition a'],
  ],
])('%s %# is valid', (role, draft, minimalStates, warnings) => {
  const check = checkDraft(draft, roles[role]);
  expect(check).toMatchObject({ valid: true, minimalStates, problems: [] });
  expect(brief(check.warnings)).toEqual(warnings);
});

test('lists problems and warnings together, and a faulty arrow still reaches its state', () => {
  const draft = sketch('a b* c d', 'a 0 b', 'a 0 c', 'b  c', 'c 0 z', 'd 0 d');
  const check = checkDraft(draft, roles.acceptor);
  expect(check).toMatchObject({ valid: false, states: 4, minimalStates: null });
  expect(brief(check.problems)).toEqual(['nondeterministic a', 'empty-move b', 'missing-target c']);
  expect(brief(check.warnings)).toEqual(['unreachable-state d']);
});

test.each([
  ['no-start', { starts: [], states: [] }],
  ['too-many-states', { states: Array(50_001).fill({ name: 'a' }) }],
])('reports %s without throwing', (code, changes) => {
  expect(checkDraft({ ...sketch('a'), ...changes }).problems).toMatchObject([{ code }]);
});

test('a label that is nearly a move gets a suggestion', () => {
  const { warnings } = checkDraft(
    { ...sketch('a'), states: [{ name: 'a', caption: 'up, lft' }] },
    roles.robot,
  );
  expect(warnings[0]).toMatchObject({
    code: 'unread-moves',
    message: expect.stringMatching(/"lft".*"left"/),
  });
});

test.each([
  [['a', '😀', ' '], 'a 😀', ['a', ' ', '😀']],
  [['a', 'bc'], ' a  bc', ['a', 'bc']],
  [['a', 'bc'], '', []],
])('over %j, splits %j', (alphabet, word, symbols) => {
  expect(splitWord({ alphabet }, word, roles.acceptor)).toEqual(symbols);
});

test('a missing transition stops an acceptor, and leaves a robot where it is', () => {
  const automaton = makeAutomaton(sketch('a b*', 'a up b'), roles.robot);
  expect(run(automaton, ['up', 'up'], roles.acceptor)).toMatchObject({
    accepted: false,
    path: ['a', 'b'],
    stuckOn: 'up',
  });
  expect(run(automaton, ['tick', 'North'], roles.robot).path).toEqual(['a', 'a', 'b']);
  expect(refusal(() => run(automaton, ['tik'], roles.robot))).toMatchObject([
    { code: 'unknown-symbol' },
  ]);
});
