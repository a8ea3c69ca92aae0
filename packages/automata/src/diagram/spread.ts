/** Makes room in a drawing: the same shape, enlarged until nothing covers anything else. */
import type { Draft } from '../automaton/draft.ts';
import type { Diagram, Node } from './diagram.ts';
import { drawDiagram, type DiagramOptions } from './draw.ts';
import { isPlaced } from './nodes.ts';

/** Each step makes a drawing this much larger. */
const GROWTH = 1.15;
/** About three times the size. Past that, another arrangement does better than the author's. */
const MOST_STEPS = 8;
/** An arrangement of our own has no better one to give way to. */
export const ANY_SIZE = 16;
/** With more states than this, drawing is slow and may never be clear, so few sizes are tried. */
export const MANY_STATES = 16;
/** With each step, this share more of the labels may have another arrow too near them. */
const PATIENCE = 0.06;

/** A draft and its diagram. */
export interface Spread {
  readonly draft: Draft;
  readonly diagram: Diagram;
}

/** The draft at the smallest size that is clear, or else the clearest. Nothing if it needs a table. */
export function spread(
  draft: Draft,
  options: DiagramOptions,
  steps = MOST_STEPS,
): Spread | undefined {
  const first = drawDiagram(draft, options);
  if (!first) return undefined;
  const many = first.nodes.length > MANY_STATES;
  let best = { draft, diagram: first };
  for (let step = 0; step < (many ? 4 : steps);) {
    const { clashes, doubts, edges } = best.diagram;
    if (clashes === 0 && doubts <= (step + 1) * PATIENCE * edges.length) break;
    step += many || clashes > 5 ? 2 : 1;
    const scale = GROWTH ** step;
    const states = draft.states.map((state, at) => {
      const { x, y } = first.nodes[at] as Node;
      return { ...state, x: Math.round(x * scale), y: Math.round(y * scale) };
    });
    const diagram = drawDiagram({ ...draft, states }, options);
    if (diagram && (diagram.clashes || diagram.doubts / 1000) < (clashes || doubts / 1000))
      best = { draft: { ...draft, states }, diagram };
  }
  return best;
}

/** How to draw for reading. */
export interface ClearOptions extends DiagramOptions {
  /** Places states. It is heavy, so the caller brings it. Without it they stand in a ring. */
  readonly layOut?: (draft: Draft) => Draft;
}

/**
 * The diagram for a reader, who will not move its states: in the author's arrangement if some size
 * makes that clear, and otherwise in a fresh one. Nothing if it needs a table.
 */
export function drawClearly(draft: Draft, options: ClearOptions = {}): Diagram | undefined {
  const { layOut = (same) => same } = options;
  const kept = spread(layOut(draft), options)?.diagram;
  // Without places from its author, it has been arranged afresh already.
  if (!kept?.clashes || (options.layOut && !draft.states.every(isPlaced))) return kept;
  const states = draft.states.map((state) => ({ ...state, x: undefined, y: undefined }));
  const fresh = spread(layOut({ ...draft, states }), options, ANY_SIZE)?.diagram;
  return fresh && fresh.clashes < kept.clashes / 2 ? fresh : kept;
}
