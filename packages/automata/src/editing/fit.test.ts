import fc from 'fast-check';
import { draftOf } from '../automaton/draft.ts';
import { around, overlap } from '../diagram/geometry.ts';
import { nodesOf } from '../diagram/nodes.ts';
import { emptyDraft } from './edits.ts';
import { fitToView } from './fit.ts';
import { dialect, patrol } from '../testing/robot.ts';

const placed = (places) => ({
  ...emptyDraft,
  states: places.map(([x, y], at) => ({ name: `q${at}`, x, y })),
});

test('a few states, wherever they were left, end up apart and in a small space', () => {
  const axis = fc.oneof(fc.nat(40), fc.integer({ min: -9000, max: 9000 }));
  fc.assert(
    fc.property(fc.array(fc.tuple(axis, axis), { minLength: 1, maxLength: 5 }), (places) => {
      const nodes = nodesOf(fitToView(placed(places)));
      const { width, height } = around(nodes);
      expect(Math.max(width, height)).toBeLessThan(750);
      expect(nodes.filter((a) => nodes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    }),
  );
});

test('a sprawling drawing keeps its arrangement', () => {
  const wide = placed([
    [0, 0],
    [3200, 0],
    [1600, 200],
  ]);
  expect(fitToView(wide).states.map(({ x, y }) => `${x} ${y}`)).toEqual([
    '0 0',
    '320 0',
    '160 200',
  ]);
});

test('a legible drawing stays as it is', () => {
  const draft = draftOf(patrol);
  expect(fitToView(draft, dialect)).toEqual(draft);
});
