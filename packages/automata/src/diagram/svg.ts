/** Writes a diagram as an SVG file that stands alone. */
import { defaultLang } from '@fliperama/common';
import type { Automaton } from '../automaton/automaton.ts';
import { draftOf, type Draft } from '../automaton/draft.ts';
import { checkFits } from '../formats/writing.ts';
import { diagramWords } from '../words/index.ts';
import { isMarked } from './diagram.ts';
import type { Arrow, Diagram, Edge, Highlights, Label, Node } from './diagram.ts';
import type { DiagramOptions } from './draw.ts';
import { grow, type Rect } from './geometry.ts';
import { drawClearly, type ClearOptions } from './spread.ts';
import { tableOf } from './table.ts';
import { FONT_SIZE, LINE_HEIGHT, labelOf, lineY, showMoves, showSymbol } from './text.ts';

const INK = '#201a40';
const FAINT = '#5b5577';
const PAPER = '#fff';
const STATE = '#f1eeff';
const LIT = '#ffd9a0';
const ACCENT = '#b3261e';

/** How to draw a file, and what stands out in it. */
export interface SvgOptions extends ClearOptions, Highlights {}

/** What a picture holds, and its extent. */
interface Picture {
  readonly bounds: Rect;
  readonly parts: readonly string[];
}

/** The diagram as a file's text. A machine too large to draw is listed, a state to a line. */
export function makeSvg(machine: Draft | Automaton, options: SvgOptions = {}): string {
  const say = diagramWords[options.lang ?? defaultLang];
  if ('table' in machine) checkFits(machine);
  const draft = draftOf(machine);
  const diagram = drawClearly(draft, options);
  const { bounds, parts } = diagram
    ? drawing(diagram, say.boxKey, options)
    : listing(draft, options);
  const width = round(bounds.width);
  const height = round(bounds.height);
  const view = `${round(bounds.x - width / 2)} ${round(bounds.y - height / 2)} ${width} ${height}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${view}" width="${width}" height="${height}" role="img"`,
    `  font-family="ui-monospace, Menlo, Consolas, monospace" font-size="${FONT_SIZE}" text-anchor="middle" text-rendering="geometricPrecision">`,
    `<title>${escape(machine.name || say.diagram)}</title>`,
    rect(bounds, 0, `fill="${PAPER}"`),
    ...parts,
    '</svg>\n',
  ].join('\n');
}

function drawing(diagram: Diagram, boxKey: string, { lit, path }: Highlights): Picture {
  const { bounds, boxes, edges, entries, nodes } = diagram;
  const bold = (part: Node | Edge): boolean => isMarked(part, path) || isMarked(part, lit);
  const parts = [
    ...boxes.map((box) => rect(box, 14, `fill="none" stroke="${FAINT}"`) + text(box.title, FAINT)),
    ...entries.map((entry) => arrow(entry, false)),
    ...edges.map((edge) => arrow(edge, bold(edge))),
    ...nodes.map((state) => node(state, bold(state), isMarked(state, lit))),
    ...edges.map((edge) => captions(edge, bold(edge))),
  ];
  if (boxes.length === 0) return { bounds, parts };
  const key = { ...labelOf([boxKey]), x: bounds.x, y: bounds.y + bounds.height / 2 + 12 };
  const width = Math.max(bounds.width, key.width);
  return {
    bounds: { x: bounds.x, y: bounds.y + 15, width, height: bounds.height + 30 },
    parts: [...parts, text(key, FAINT)],
  };
}

function listing(draft: Draft, { dialect }: DiagramOptions): Picture {
  const { states, symbols, rowOf } = tableOf(draft);
  const lines = states.map(({ name, moves = [], accepting }) => {
    const marks = (draft.starts.includes(name) ? '→ ' : '') + (accepting ? '* ' : '');
    const cells = rowOf(name).flatMap((targets, column) =>
      targets.map((to) => `${showSymbol(symbols[column] as string)} → ${to}`),
    );
    return `${marks}${name}${moves.length > 0 ? ` [${showMoves(moves, dialect)}]` : ''}: ${cells.join('; ')}`;
  });
  const width = lines.reduce((most, line) => Math.max(most, labelOf([line]).width), 0);
  const height = lines.length * LINE_HEIGHT;
  const parts = lines.map(
    (line, at) => `<text y="${at * LINE_HEIGHT + 11}" text-anchor="start">${escape(line)}</text>`,
  );
  return { bounds: grow({ x: width / 2, y: height / 2, width, height }, 10), parts };
}

function arrow({ path, head }: Arrow, bold: boolean): string {
  return `<path d="${path}" fill="none" ${stroke(bold)}/><path d="${head}" fill="${bold ? ACCENT : INK}"/>`;
}

/** What stands out is thicker too, so that it shows in black and white. */
const stroke = (bold: boolean): string =>
  bold ? `stroke="${ACCENT}" stroke-width="2.8"` : `stroke="${INK}" stroke-width="1.4"`;

function node(state: Node, bold: boolean, lit: boolean): string {
  const look = `fill="${lit ? LIT : STATE}" ${stroke(bold)}`;
  const outline = pill(state, state.missing ? `${look} stroke-dasharray="4 3"` : look);
  return outline + (state.accepting ? pill(grow(state, -4), look) : '') + text(state, INK);
}

function captions({ label, dot, tag }: Edge, bold: boolean): string {
  return [
    rect(grow(label, -1), 4, `fill="${PAPER}"`) + text(label, bold ? ACCENT : INK),
    dot && `<circle cx="${round(dot.x)}" cy="${round(dot.y)}" r="3.5" fill="${INK}"/>`,
    tag && pill(tag, `fill="${PAPER}" stroke="${FAINT}" stroke-dasharray="2 3"`) + text(tag, FAINT),
  ].join('');
}

const round = (value: number): number => +value.toFixed(1);

function pill(area: Rect, look: string): string {
  if (area.width !== area.height) return rect(area, area.height / 2, look);
  return `<circle cx="${round(area.x)}" cy="${round(area.y)}" r="${round(area.width / 2)}" ${look}/>`;
}

function rect({ x, y, width, height }: Rect, radius: number, look: string): string {
  const place = `x="${round(x - width / 2)}" y="${round(y - height / 2)}"`;
  return `<rect ${place} width="${round(width)}" height="${round(height)}" rx="${round(radius)}" ${look}/>`;
}

function text(label: Label, fill: string): string {
  const place = (line: number): string => `x="${round(label.x)}" y="${round(lineY(label, line))}"`;
  const write = (line: string, at: number): string =>
    `<text ${place(at)} dy="0.35em" fill="${fill}">${escape(line)}</text>`;
  return label.lines.map(write).join('');
}

/** Markup stays text, and what XML cannot hold at all becomes the replacement character. */
function escape(words: string): string {
  return words
    .replace(/[&<>]/g, (letter) => `&#${letter.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}
