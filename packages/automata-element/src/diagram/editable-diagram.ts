/** An editor's diagram. It is apart so that a script with no editor does not carry it. */
import { isMarked, type Diagram, type Edge, type Node } from '@fliperama/automata/diagram';
import { html, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { diagramWords } from '../words/index.ts';
import { edgeLook, nodeLook, renderSheet, summaryOf, type Pointer } from './figure.ts';
import { LiveDiagram } from './live-diagram.ts';
import type { DiagramScene, Part } from './scene.ts';
import { describeEdge, edgeShapes, nodeShapes, rect, text } from './shapes.ts';
import { toSheet } from './to-sheet.ts';

/** A live diagram that also shows a selection and problems, and calls hooks. */
export class EditableDiagram extends LiveDiagram {
  protected override readonly renderHeading = (state: string, scene: DiagramScene): unknown => {
    const { hooks, selected, problems, lang } = scene;
    const name = problems?.states?.includes(state)
      ? `${state} (${diagramWords[lang].problem})`
      : state;
    if (!hooks?.row) return name;
    const look = selected?.states?.includes(state) ? 'selected' : '';
    return html`<button
      type="button"
      part="button"
      class=${look}
      @click=${() => hooks.row?.(state)}
    >
      ${name}
    </button>`;
  };

  protected override renderFigure(
    diagram: Diagram,
    scene: DiagramScene,
    pointer: Pointer,
  ): unknown {
    if (scene.hooks || scene.selected || scene.problems)
      return renderEditableFigure(diagram, scene, pointer);
    return super.renderFigure(diagram, scene, pointer);
  }
}

/** The figure, which tells the scene's hooks what is done to it. */
function renderEditableFigure(
  diagram: Diagram,
  scene: DiagramScene,
  pointer: Pointer,
): TemplateResult {
  const { edges, nodes } = diagram;
  const { hooks } = scene;
  const partOf = (element: unknown): Part | undefined => {
    const { node, edge } = (element as Element | null)?.closest<SVGElement>('g')?.dataset ?? {};
    const state = nodes[Number(node)];
    const arrow = edges[Number(edge)];
    return state ? { kind: 'state', node: state } : arrow && { kind: 'edge', edge: arrow };
  };
  const moved = (event: MouseEvent): void => {
    const sheet = (event.currentTarget as Element).firstElementChild as SVGSVGElement;
    const { clientX, clientY } = event;
    const part = partOf((sheet.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY));
    const at = new DOMPoint(clientX, clientY).matrixTransform(toSheet(sheet));
    pointer.point(part?.kind === 'state' ? part.node.name : undefined);
    hooks?.pointer?.(event, { x: at.x, y: at.y }, part);
  };
  return html`<div
    class="figure editable"
    role="group"
    aria-label=${summaryOf(diagram, scene)}
    @keydown=${(event: KeyboardEvent) => hooks?.key?.(event, partOf(event.target))}
    @pointerdown=${moved}
    @pointermove=${moved}
    @pointerup=${moved}
    @pointercancel=${moved}
    @dblclick=${moved}
    @pointerleave=${() => pointer.point()}
  >
    ${renderSheet(diagram, scene, [
      edges.map((edge, at) => renderEdge(edge, at, scene, pointer)),
      nodes.map((node, at) => renderNode(node, at, scene)),
      scene.overlay,
    ])}
  </div>`;
}

function renderEdge(edge: Edge, at: number, scene: DiagramScene, pointer: Pointer): TemplateResult {
  const faulty = isMarked(edge, scene.problems);
  const look = [
    edgeLook(edge, scene, pointer),
    isMarked(edge, scene.selected) && 'selected',
    faulty && 'faulty',
  ];
  const name = [describeEdge(edge), faulty && diagramWords[scene.lang].problem];
  return svg`<g class=${join(look, ' ')} data-edge=${at} role="button" tabindex="0"
    ><path class="hit" d=${edge.path} />${guard([edge, faulty], () => edgeShapes(edge, join(name, ', ')))}</g>`;
}

function renderNode(node: Node, at: number, scene: DiagramScene): TemplateResult {
  const { name, moves, missing, x, y, width, height } = node;
  const say = diagramWords[scene.lang];
  const faulty = missing || !!scene.problems?.states?.includes(name);
  const selected = scene.selected?.states?.includes(name);
  const look = [
    nodeLook(node, scene),
    selected && 'selected',
    faulty && 'faulty',
    missing && 'missing',
  ];
  const notes = [node.start && say.start, node.accepting && say.accepting];
  const words = [name, ...moves, ...notes, missing ? say.missing : faulty && say.problem];
  const corner = { x: x + width / 2 - 6, y: y - height / 2 + 2, width: 16, height: 16 };
  return svg`<g class=${join(look, ' ')} data-node=${at} role="button" tabindex="0"
    >${guard([node, faulty], () => [
      nodeShapes(node, join(words, ', ')),
      rect({ x, y, width: width + 9, height: height + 9 }, 'ring'),
      faulty ? [rect(corner, 'badge'), text({ ...corner, lines: ['!'] }, 'alarm')] : '',
    ])}</g>`;
}

function join(words: readonly (string | false | undefined)[], separator: string): string {
  return words.filter(Boolean).join(separator);
}
