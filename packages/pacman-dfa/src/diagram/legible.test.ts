import { drawDiagram } from '@fliperama/automata/diagram';
import { namedAutomaton } from '../exercises/built-in.ts';
import { ghostNames } from '../ghosts/built-in.ts';
import { ghostDialect } from '../ghosts/dialect.ts';

/** By more than the padding of a text. */
const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 4 &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 4;

describe.each([...ghostNames, 'pacman', 'exercise-2', 'goal-2'])('%s', (name) => {
  test.each(['en', 'pt-BR'])('is legible in %s', (lang) => {
    const { bounds, nodes, boxes, edges } = drawDiagram(namedAutomaton(name), {
      lang,
      dialect: ghostDialect,
    });
    const parts = [
      ...nodes,
      ...edges.flatMap(({ label, tag }) => [label, tag ?? []].flat()),
      ...boxes.map(({ title }) => title),
    ];
    expect(bounds.width).toBeLessThan(580);
    expect(edges.length).toBeLessThanOrEqual(18);
    expect(parts.filter((a, at) => parts.slice(0, at).some((b) => overlap(a, b)))).toEqual([]);
  });
});
