import fc from 'fast-check';
import { transitionsOf } from '../automaton/automaton.ts';
import { carries } from './diagram.ts';
import { drawDiagram } from './draw.ts';
import { grow, outsidePill, overlap, trace } from './geometry.ts';
import { draft, drafts, ring, steered } from './testing/drafts.ts';
import { dialect, patrol } from '../testing/robot.ts';

const pairs = (items) => items.flatMap((a, at) => items.slice(at + 1).map((b) => [a, b]));
const spell = ({ from, symbol, to }) => JSON.stringify([from, symbol, to]);

const dotsOf = ({ curve }) => trace(curve, 4);

/** The states that a reader would take an edge to leave, from what is drawn and nothing else. */
function readSources(edge, { nodes, boxes }) {
  const others = (names) => names.filter((name) => name !== edge.to);
  if (edge.dot) {
    const touches = (box) => overlap(box, { ...edge.dot, width: 1, height: 1 });
    const inside = (box) => nodes.filter((node) => overlap(box, node)).map(({ name }) => name);
    return boxes.filter(touches).map((box) => others(inside(box)));
  }
  const except = edge.tag.lines[0].replace(/^any (other|but )/, '').split(', ');
  const named = (name) =>
    except.some((it) => (it.endsWith('*') ? name.startsWith(it.slice(0, -1)) : it === name));
  return [others(nodes.map(({ name }) => name)).filter((name) => !named(name))];
}

test('every transition of any draft is on exactly one arrow, and no arrow claims another', () => {
  const seen = new Set();
  fc.assert(
    fc.property(drafts, (machine) => {
      const diagram = drawDiagram(machine);
      expect(pairs(diagram.boxes).filter(([a, b]) => overlap(a, b))).toEqual([]);
      const claimed = diagram.edges.flatMap(({ from, symbols, to }) =>
        from.flatMap((each) => symbols.map((symbol) => spell({ from: each, symbol, to }))),
      );
      expect(claimed.sort()).toEqual([...new Set(machine.transitions.map(spell))].sort());
      for (const edge of diagram.edges.filter(({ dot, tag }) => dot || tag)) {
        seen.add(edge.dot ? 'box' : 'tag');
        expect(readSources(edge, diagram)).toContainEqual(edge.from);
      }
      JSON.stringify(diagram, (_, value) => {
        if (/NaN|Infinity/.test(typeof value === 'object' ? '' : value)) throw new Error(value);
        return value;
      });
    }),
    { numRuns: 60 },
  );
  expect([...seen].sort()).toEqual(['box', 'tag']);
});

describe('a machine placed with care', () => {
  test.each(['en', 'pt-BR'])('is legible in %s', (lang) => {
    const automaton = patrol;
    const { bounds, nodes, boxes, edges } = drawDiagram(automaton, { lang, dialect });
    const texts = [
      ...edges.flatMap(({ label, tag }) => [label, tag ?? []].flat()),
      ...boxes.map(({ title }) => title),
    ];
    expect(bounds.width).toBeLessThan(580);
    expect(edges.length).toBeLessThanOrEqual(18);
    expect(
      pairs([...nodes, ...texts]).filter(([a, b]) => overlap(grow(a, -2), grow(b, -2))),
    ).toEqual([]);
    for (const edge of edges) {
      const crossed = (node) => dotsOf(edge).some((dot) => outsidePill(node, dot) < -1);
      expect(nodes.filter(crossed)).toEqual([]);
    }
    for (const transition of transitionsOf(automaton)) {
      expect(edges.filter((edge) => carries(edge, transition))).toHaveLength(1);
    }
  });
});

test('merges parallel transitions, parts a two-way pair, and shows invisible symbols', () => {
  const machine = draft(
    { a: [0, 0], b: [200, 0] },
    ['a', 'x', 'b'],
    ['a', '', 'b'],
    ['b', ' ', 'a'],
  );
  const { edges } = drawDiagram(machine);
  expect(edges.map(({ label }) => label.lines)).toEqual([['x, ε'], ['␣']]);
  expect(dotsOf(edges[0]).every(({ y }) => y < 0)).toBe(true);
  expect(dotsOf(edges[1]).every(({ y }) => y > 0)).toBe(true);
});

test('bends around a state in the way, and puts a loop on a free side', () => {
  const machine = draft(
    { a: [0, 0], b: [0, 100], c: [0, 200] },
    ['a', 'x', 'c'],
    ['a', 'y', 'b'],
    ['b', 'z', 'b'],
  );
  const { nodes, edges } = drawDiagram(machine);
  const [around, loop] = ['x', 'z'].map((symbol) => edges.find((it) => it.symbols[0] === symbol));
  expect(Math.min(...dotsOf(around).map((dot) => outsidePill(nodes[1], dot)))).toBeGreaterThan(5);
  expect(dotsOf(loop).every(({ y }) => y > 70)).toBe(true);
});

test('brings a tag to a side that has no loop', () => {
  const places = Object.fromEntries([...'abcdef'].map((name, at) => [name, [at * 200, 0]]));
  const { edges } = drawDiagram(
    steered(draft(places, ...[...'abcdef'].map((name) => [name, 'x', 'c']))),
  );
  expect(edges.map(({ label, tag }) => [Math.sign(label.y), !!tag])).toEqual([
    [-1, false],
    [1, true],
  ]);
});

test('puts unplaced and missing states apart, and leaves placed ones alone', () => {
  const { nodes } = drawDiagram(
    draft({ a: [5, 7], b: [], c: [], d: [1e300, 0] }, ['a', 'x', 'lost']),
  );
  expect(nodes[0]).toMatchObject({ x: 5, y: 7, start: true });
  expect(nodes.filter(({ missing }) => missing).map(({ name }) => name)).toEqual(['lost']);
  expect(pairs(nodes).filter(([a, b]) => overlap(a, b))).toEqual([]);
});

test('draws no box around a stranger, and neither boxes nor tags when asked not to', () => {
  const exits = [
    ['a-1', 'x', 'b'],
    ['a-2', 'x', 'b'],
  ];
  const boxes = (b) =>
    drawDiagram(steered(draft({ 'a-1': [0, 0], 'a-2': [200, 0], b }, ...exits))).boxes;
  expect([boxes([100, 150]).length, boxes([100, 0]).length]).toEqual([1, 0]);
  const { edges } = drawDiagram(patrol, { bundle: false });
  expect(edges.map(({ from }) => from.length)).toEqual(Array(28).fill(1));
});

test('draws an acceptor in circles that hold its names, with every arrow', () => {
  const names = ['a-1', 'a-2', 'a-3', 'a-4', 'a-5', '{q0,q1,q2,q3,q4,q5,q6,q7,q8,q9}'];
  const places = Object.fromEntries(names.map((name) => [name, []]));
  const { nodes, boxes, edges } = drawDiagram(
    draft(places, ...names.map((it) => [it, 'x', 'a-1'])),
  );
  expect(boxes).toEqual([]);
  expect(edges.map(({ from }) => from.length)).toEqual(Array(6).fill(1));
  expect(nodes.filter(({ width, height }) => width !== height || width > 110)).toEqual([]);
  expect(nodes.map(({ lines }) => lines.join(''))).toEqual(names);
});

test('draws 60 states, and leaves 61 to a table', () => {
  expect(drawDiagram(ring(60)).nodes).toHaveLength(60);
  expect(drawDiagram(ring(61))).toBeUndefined();
});
