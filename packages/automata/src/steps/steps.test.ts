import { langs } from '@fliperama/common';
import fc from 'fast-check';
import {
  acceptsWord,
  combine,
  combineSteps,
  countStates,
  determinize,
  determinizeSteps,
  draftOfLanguage,
  explainStep,
  expressionDraft,
  expressionSteps,
  makeLanguage,
  minimizeLanguage,
  minimizeSteps,
  operations,
  toExpression,
} from '../languages/index.ts';
import { sketch } from '../testing/automata.ts';
import { nfaDrafts } from '../testing/nfas.ts';

const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 12, numRuns });
const lines = (steps) =>
  [...steps].flatMap((step) => {
    const { text, table } = explainStep(step);
    return [text, ...(table?.rows ?? []).map((row) => row.join(' | '))];
  });

test('the steps end in the result of the fast path, and each can be said in every language', () => {
  holds(25, nfaDrafts, nfaDrafts, (first, second) => {
    const a = makeLanguage(first);
    const works = [
      [determinizeSteps(a), determinize(a)],
      [minimizeSteps(a), minimizeLanguage(a)],
      [expressionSteps(a), toExpression(a)],
      ...Object.entries(operations).map(([operation, count]) => {
        const b = count === 2 ? toExpression(makeLanguage(second)) : undefined;
        return [combineSteps(operation, a, b), combine(operation, a, b)];
      }),
    ];
    for (const [steps, result] of works) {
      let next = steps.next();
      for (; !next.done; next = steps.next()) {
        const said = langs.map((lang) => explainStep(next.value, lang));
        expect(JSON.stringify(said)).not.toMatch(/undefined|null/);
        expect(
          said.every(({ table }) => !table?.rows.some((row) => row.length !== table.head.length)),
        ).toBe(true);
      }
      expect(next.value).toEqual(result);
    }
  });
});

test("a round's word is as long as its number, and tells each pair of its groups apart", () => {
  holds(100, nfaDrafts, (draft) => {
    const dfa = determinize(makeLanguage(draft));
    const from = (state) => makeLanguage({ ...draftOfLanguage(dfa), starts: [state] });
    const rounds = [...minimizeSteps(dfa)].filter(({ type }) => type === 'round');
    for (const { round, splits } of rounds) {
      for (const { first, second, word } of splits) {
        const verdicts = (group) => [
          ...new Set(group.map((it) => acceptsWord(from(it), [...word]))),
        ];
        expect(word).toHaveLength(round);
        expect([...verdicts(first), ...verdicts(second)].sort()).toEqual([false, true]);
      }
    }
    expect(rounds.at(-1).groups).toHaveLength(countStates(minimizeLanguage(dfa)));
  });
});

test('the work reads as on a blackboard', () => {
  const nfa = makeLanguage(sketch('p q*', 'p a p', 'p  q', 'q b q'));
  expect(lines(determinizeSteps(nfa))).toEqual(
    expect.arrayContaining([
      'p | {p,q}',
      'a | {p} | {p,q} | no',
      'b | {q} | {q} | yes',
      '→*{p,q} | {p,q} | {q}',
    ]),
  );
  expect(lines(expressionSteps(nfa))).toEqual(
    expect.arrayContaining(['s | q | ε a* ε | a*', 'The expression is a*b*']),
  );
  expect(lines(minimizeSteps(makeLanguage(sketch('p q* r* z', 'p a q', 'p b r'))))).toEqual(
    expect.arrayContaining([
      'Drop the states that no word leads to: z.',
      '{p} | {dead} | a',
      '{q,r} | q',
    ]),
  );
});

test('rounds that nobody could read are refused before the first step', () => {
  expect(() => minimizeSteps(makeLanguage(expressionDraft('a^400'))).next()).toThrow('300 states');
});
