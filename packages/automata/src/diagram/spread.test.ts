import fc from 'fast-check';
import { outsidePill, overlap, trace } from './geometry.ts';
import { layOut } from './layout.ts';
import { drawClearly } from './spread.ts';
import { draft } from './testing/drafts.ts';
import { machines } from './testing/machines.ts';

/** What covers what, worked out from the shapes alone. */
function faultsOf({ nodes, boxes, edges, entries }) {
  const solids = [
    ...nodes,
    ...edges.flatMap(({ label, tag }) => [label, tag ?? []].flat()),
    ...boxes.map(({ title }) => title),
  ];
  const covered = solids.filter((a, at) => solids.slice(0, at).some((b) => overlap(a, b)));
  const dots = [...edges, ...entries].flatMap(({ curve }) => trace(curve, 3));
  const crossed = nodes.filter((node) => dots.some((dot) => outsidePill(node, dot) < -1));
  return [...covered, ...crossed].map(({ lines }) => lines.join(' '));
}

test('up to 12 states, no label covers a label or a state, and no arrow runs through a state', () => {
  fc.assert(
    fc.property(machines, (machine) => {
      expect(faultsOf(drawClearly(machine, { layOut }))).toEqual([]);
    }),
    { numRuns: 20, endOnFailure: true },
  );
});

test('the same holds with every possible arrow, and with no layout to call on', () => {
  const names = Array.from({ length: 12 }, (_, at) => `q${at}`);
  const arrows = names.flatMap((from) => names.map((to, at) => [from, `s${at}`, to]));
  const diagram = drawClearly(draft(Object.fromEntries(names.map((it) => [it, []])), ...arrows));
  expect(diagram.edges).toHaveLength(144);
  expect(faultsOf(diagram)).toEqual([]);
});

test('keeps a clear arrangement, enlarges a cramped one, and gives up a hopeless one', () => {
  const gapOf = (gap) => {
    const machine = draft({ a: [0, 0], b: [0, gap] }, ['a', 'x', 'b']);
    const [a, b] = drawClearly(machine, { layOut }).nodes;
    return [b.x - a.x, b.y - a.y];
  };
  expect([100, 35, 0].map(gapOf)).toEqual([
    [0, 100],
    [0, 61],
    [104, 0],
  ]);
});
