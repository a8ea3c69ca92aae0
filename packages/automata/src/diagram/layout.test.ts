import fc from 'fast-check';
import { overlap } from './geometry.ts';
import { layOut } from './layout.ts';
import { nodesOf } from './nodes.ts';
import { draft, drafts, ring } from './testing/drafts.ts';
import { patrol } from '../testing/robot.ts';

test('gives every state of any draft a place of its own, and changes nothing else', () => {
  fc.assert(
    fc.property(drafts, (machine) => {
      const placed = layOut(machine, { afresh: true });
      const nodes = nodesOf(placed);
      expect(placed.states.every(({ x, y }) => Number.isInteger(x + y))).toBe(true);
      expect(nodes.filter((a) => nodes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
      expect({ ...placed, states: machine.states }).toEqual(machine);
    }),
    { numRuns: 8 },
  );
});

test('parts two states that have one name', () => {
  const machine = { ...draft({ a: [] }), states: [{ name: 'a' }, { name: 'a' }] };
  for (const each of [machine, layOut(machine)]) expect(overlap(...nodesOf(each))).toBe(false);
});

test('puts the start at the left', () => {
  const machine = {
    ...draft({ a: [], b: [], c: [] }, ['c', 'x', 'a'], ['a', 'x', 'b']),
    starts: ['c'],
  };
  const { states } = layOut(machine);
  expect([...states].sort((a, b) => a.x - b.x).map(({ name }) => name)).toEqual(['c', 'a', 'b']);
});

test.each([
  ['its author placed', patrol],
  ['is too large to draw', ring(61)],
])('leaves alone a machine that %s', (_, machine) => {
  expect(layOut(machine)).toBe(machine);
});
