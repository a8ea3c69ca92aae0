/** The drawing itself, as SVG. What changes from frame to frame is only a few classes. */
import type { Arrow, Diagram, Edge, Label, Node, Rect } from '@fliperama/pacman-dfa/diagram';
import { carries, lineY, showSymbol } from '@fliperama/pacman-dfa/internal';
import { diagramWords } from '@fliperama/pacman-dfa/words';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { DiagramScene, Marks, Part } from './scene.ts';

/** Below this scale the text could not be read, so the figure scrolls instead of shrinking. */
const LEAST_SCALE = 0.6;
const MOST_SCALE = 1.5;

/** The figure. The arrows that leave `pointed`, the state under the pointer, stand out. */
export function renderFigure(
  diagram: Diagram,
  scene: DiagramScene,
  pointed: string | undefined,
  point: (state?: string) => void,
): TemplateResult {
  const { boxes, edges, entries, nodes } = diagram;
  const { hooks, lang, current, last, selected, problems } = scene;
  const { x, y, width, height } = scene.bounds ?? diagram.bounds;
  const say = diagramWords[lang];
  const count = edges.reduce((sum, { from, symbols }) => sum + from.length * symbols.length, 0);

  const partOf = (element: unknown): Part | undefined => {
    const { node, edge } = (element as Element | null)?.closest<SVGElement>('g')?.dataset ?? {};
    const [state, arrow] = [nodes[Number(node)], edges[Number(edge)]];
    return state ? { kind: 'state', node: state } : arrow && { kind: 'edge', edge: arrow };
  };
  const pointer = (event: MouseEvent): void => {
    const figure = event.currentTarget as SVGSVGElement;
    const { clientX, clientY } = event;
    const part = partOf((figure.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY));
    const at = new DOMPoint(clientX, clientY).matrixTransform(figure.getScreenCTM()?.inverse());
    point(part?.kind === 'state' ? part.node.name : undefined);
    hooks?.pointer?.(event, { x: at.x, y: at.y }, part);
  };
  const focus = (event: Event): void => {
    const part = partOf(event.target);
    if (part) hooks?.focus?.(part);
  };
  const [role, tab] = hooks ? ['button', 0] : [nothing, nothing];

  const drawEdge = (edge: Edge, at: number): TemplateResult => {
    const among = (marks?: Marks): boolean => !!marks?.transitions?.some((it) => carries(edge, it));
    const look = classes({
      lit: last && carries(edge, last),
      faded: pointed !== undefined && !edge.from.includes(pointed),
      selected: among(selected),
      faulty: among(problems),
    });
    const name = (): string =>
      `${edge.from.join(', ')} → ${edge.to}: ${edge.symbols.map(showSymbol).join(', ')}`;
    return svg`<g class="edge ${look}" data-edge=${at} role=${role} tabindex=${tab}
      aria-label=${hooks ? name() : nothing}>${guard([edge], () => edgeShapes(edge, name()))}</g>`;
  };
  const drawNode = (node: Node, at: number): TemplateResult => {
    const { name, moves, missing } = node;
    const faulty = missing || !!problems?.states?.includes(name);
    const look = classes({
      lit: name === current,
      selected: selected?.states?.includes(name),
      faulty,
      missing,
    });
    const notes = [node.start && say.start, node.accepting && say.accepting];
    const words = [name, ...moves, ...notes, missing ? say.missing : faulty && say.problem];
    return svg`<g class="node ${look}" data-node=${at} role=${role} tabindex=${tab}
      aria-label=${hooks ? words.filter(Boolean).join(', ') : nothing}
      >${guard([node, faulty], () => nodeShapes(node, faulty))}</g>`;
  };

  // The limits are set through the style object, which a strict content policy allows.
  return html`<div
    class="figure ${hooks ? 'editable' : ''}"
    @focusin=${focus}
    @keydown=${(event: KeyboardEvent) => hooks?.key?.(event, partOf(event.target))}
    tabindex=${hooks ? nothing : 0}
    role="group"
    aria-label=${say.diagram}
  >
    <svg
      viewBox="${x - width / 2} ${y - height / 2} ${width} ${height}"
      .style=${`min-width:${width * LEAST_SCALE}px;max-width:${width * MOST_SCALE}px`}
      role=${hooks ? 'group' : 'img'}
      aria-label=${say.summary(nodes.length, count)}
      @pointerdown=${pointer}
      @pointermove=${pointer}
      @pointerup=${pointer}
      @pointercancel=${pointer}
      @dblclick=${pointer}
      @pointerleave=${() => point()}
    >
      ${guard([diagram], () => [
        boxes.map((box) => [rect(box, 'box', 14), text(box.title, 'aside')]),
        entries.map(arrow),
      ])}
      ${edges.map(drawEdge)} ${nodes.map(drawNode)} ${scene.overlay}
    </svg>
  </div>`;
}

function classes(flags: Record<string, boolean | undefined>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');
}

function edgeShapes(edge: Edge, name: string): unknown {
  const { path, label, dot, tag } = edge;
  return [
    svg`<title>${name}</title><path class="hit" d=${path} />`,
    arrow(edge),
    dot && svg`<circle class="head" cx=${dot.x} cy=${dot.y} r="3.5" />`,
    tag && [rect(tag, 'tag'), text(tag, 'aside')],
    rect(label, 'chip', 5),
    text(label, 'symbols'),
  ];
}

function nodeShapes(node: Node, faulty: boolean): unknown {
  const { name, x, y, width, height } = node;
  const corner = { x: x + width / 2 - 6, y: y - height / 2 + 2, width: 16, height: 16 };
  return [
    svg`<title>${name}</title>`,
    rect({ x, y, width: width + 9, height: height + 9 }, 'ring'),
    rect(node, 'pill'),
    node.accepting ? rect({ x, y, width: width - 8, height: height - 8 }, 'pill') : nothing,
    text(node, 'name'),
    faulty ? [rect(corner, 'badge'), text({ ...corner, lines: ['!'] }, 'alarm')] : nothing,
  ];
}

function arrow({ path, head }: Arrow): TemplateResult {
  return svg`<path class="line" d=${path} /><path class="head" d=${head} />`;
}

function rect({ x, y, width, height }: Rect, look: string, radius = height / 2): TemplateResult {
  return svg`<rect class=${look} x=${x - width / 2} y=${y - height / 2} width=${width} height=${height} rx=${radius} />`;
}

function text(label: Label, look: string): TemplateResult[] {
  return label.lines.map(
    (line, at) =>
      svg`<text class=${look} x=${label.x} y=${lineY(label, at)} dy="0.35em">${line}</text>`,
  );
}
