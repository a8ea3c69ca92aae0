/** Writes a diagram for LaTeX, in the terms of TikZ's `automata` library. */
import { FliperamaError, defaultLang } from '@fliperama/common';
import type { Automaton } from '../automaton/automaton.ts';
import { draftOf, type Draft } from '../automaton/draft.ts';
import { fileProblem } from '../problems.ts';
import { diagramWords } from '../words/index.ts';
import type { Arrow, Box, Diagram, Edge, Label, Node } from './diagram.ts';
import { MAX_DRAWN_STATES } from './draw.ts';
import { angleOf, distance, pointAt, type Point } from './geometry.ts';
import { drawClearly, type ClearOptions } from './spread.ts';
import { texOf } from './tex.ts';

/** At this many of the diagram's units to a centimetre, its text is as large as `\small`. */
const PER_CM = 40;
/** The room for a picture between the margins of an A4 or letter page, in centimetres. */
const PAGE = { width: 16.5, height: 22 };
/** TeX cannot measure much past five metres, so a drawing over this long is arranged afresh. */
const LONGEST = 8000;
/** TikZ's control points lie this share of a bent edge's length from its ends. */
const TIKZ_REACH = 0.3915;
const DIRECTIONS = ['right', 'above', 'left', 'below'];

/** A whole document, whose `tikzpicture` can be pasted into another. Refuses a machine too large to draw. */
export function writeTikz(machine: Draft | Automaton, options: ClearOptions = {}): string {
  const diagram =
    machine.states.length <= MAX_DRAWN_STATES && drawForTex(draftOf(machine), options);
  if (!diagram) throw new FliperamaError(fileProblem('too-large-to-draw', MAX_DRAWN_STATES));
  const { bounds, nodes, boxes, edges, entries } = diagram;
  const fit = Math.min(PAGE.width / bounds.width, PAGE.height / bounds.height) * PER_CM;
  const least = Math.min(...nodes.map(({ height }) => height), 80);
  const starts = nodes.filter(({ start }) => start);
  const style = [
    '>={Stealth[round]}, auto, semithick, font=\\small, initial text=',
    'every node/.style={align=center, inner sep=2pt}',
    `every state/.style={minimum size=${cm(least)}cm, inner sep=1pt}`,
    'every loop/.style={min distance=9mm}, accepting/.style={double, double distance=1.5pt}',
    ...(fit < 1 ? [`scale=${Math.floor(fit * 100) / 100}, transform shape`] : []),
  ];
  return [
    '\\documentclass{article}',
    '\\usepackage[margin=2cm]{geometry}',
    '\\usepackage{tikz}',
    '\\usetikzlibrary{automata, arrows.meta}',
    '\\pagestyle{empty}',
    '\\begin{document}',
    '\\begin{center}',
    `\\begin{tikzpicture}[\n    ${style.join(',\n    ')}]`,
    ...nodes.map((node, at) => state(node, at, least, entries[starts.indexOf(node)])),
    ...boxes.flatMap(box),
    ...edges.flatMap(({ tag }) =>
      tag ? [`  \\node[draw, dotted, rounded corners] at ${point(tag)} {${text(tag)}};`] : [],
    ),
    ...(edges.length > 0
      ? [`  \\path[->]\n${edges.map((it) => edge(it, nodes)).join('\n')};`]
      : []),
    '\\end{tikzpicture}',
    ...(boxes.length > 0 ? ['', texOf(diagramWords[options.lang ?? defaultLang].boxKey)] : []),
    '\\end{center}',
    '\\end{document}\n',
  ].join('\n');
}

/** The diagram, near enough to the origin for TeX's arithmetic. */
function drawForTex(draft: Draft, options: ClearOptions): Diagram | undefined {
  const diagram = drawClearly(draft, options);
  const { x = 0, y = 0, width = 0, height = 0 } = diagram?.bounds ?? {};
  if (Math.max(Math.abs(x) + width / 2, Math.abs(y) + height / 2) <= LONGEST) return diagram;
  const states = draft.states.map((it) => ({ ...it, x: undefined, y: undefined }));
  return drawClearly({ ...draft, states }, options);
}

function state(node: Node, at: number, least: number, entry?: Arrow): string {
  const { width, height, accepting } = node;
  const from = entry && degrees(angleOf(node, entry.curve[0] as Point));
  const side = from !== undefined && DIRECTIONS[Math.floor((from + 1) / 90) % 4];
  const size = `minimum width=${cm(width)}cm, minimum height=${cm(height)}cm`;
  const options = [
    'state',
    side && (side === 'left' ? 'initial' : `initial ${side}`),
    accepting && 'accepting',
    node.missing && 'dashed',
    width > height
      ? `rectangle, rounded corners=3mm, ${size}`
      : height > least && `minimum size=${cm(height)}cm`,
  ];
  return `  \\node${list(options)} (s${at}) at ${point(node)} {${text(node, true)}};`;
}

function box({ x, y, width, height, title }: Box): string[] {
  const corner = (side: number): string => point({ x: x + side * width, y: y + side * height });
  return [
    `  \\draw[gray, rounded corners] ${corner(-0.5)} rectangle ${corner(0.5)};`,
    `  \\node at ${point(title)} {${text(title)}};`,
  ];
}

function edge(arrow: Edge, nodes: readonly Node[]): string {
  const { from, to, curve, label, dot, tag } = arrow;
  const idOf = (name?: string): string => `(s${nodes.findIndex((node) => node.name === name)})`;
  const source = (dot ?? tag) ? point(curve[0] as Point) : idOf(from[0]);
  const target = nodes.find(({ name }) => name === to) as Node;
  const shape = curve.length > 3 ? loop(arrow, target) : bend(arrow);
  const pos = positionOf(arrow);
  const place = [
    pos !== 0.5 && `pos=${pos}`,
    label.side < 0 && 'swap',
    label.side === 0 && 'anchor=center, fill=white, inner sep=1pt',
  ];
  return `    ${source} edge${list([...shape, dot && '{Circle}->'])} node${list(place)} {${text(label)}} ${idOf(to)}`;
}

/** Beside a slanted edge, TikZ holds a label by its corner. This is where ours has that corner. */
function positionOf({ curve, label }: Edge): number {
  const { x, y, width, height, along } = label;
  const foot = pointAt(curve, along);
  const toward = (offset: number): number =>
    Math.abs(offset) > 0.05 * distance(foot, label) ? Math.sign(offset) / 2 : 0;
  const corner = { x: x + toward(foot.x - x) * width, y: y + toward(foot.y - y) * height };
  const away = (pos: number): number => distance(pointAt(curve, pos), corner);
  // The usual small label is best left in the middle.
  if (label.side === 0 || curve.length > 3 || width < 25) return along;
  const stops = Array.from({ length: 19 }, (_, at) => (at + 1) / 20);
  return stops.reduce((best, pos) => (away(pos) < away(best) ? pos : best));
}

function loop({ curve }: Edge, node: Node): string[] {
  const angle = degrees(angleOf(node, pointAt(curve, 0.5)));
  const side = DIRECTIONS[(Math.round(angle / 5) * 5) / 90];
  // TikZ's own loops grow with their state, and a large one would outgrow its room.
  const size = node.width > 50 ? ['distance=11mm'] : [];
  return side ? [`loop ${side}`, ...size] : [`out=${angle + 15}, in=${angle - 15}, loop`, ...size];
}

/** TikZ's words for a quadratic curve, whose cubic control points are two thirds of the way to its own. */
function bend({ curve }: Edge): (string | false)[] {
  const [start, control, end] = curve as [Point, Point, Point];
  const turn = ((degrees(angleOf(start, control) - angleOf(start, end)) + 180) % 360) - 180;
  if (Math.abs(turn) < 2) return [];
  const looseness = ((2 / 3) * distance(start, control)) / (TIKZ_REACH * distance(start, end));
  return [
    `bend ${turn > 0 ? 'left' : 'right'}=${Math.abs(turn)}`,
    Math.abs(looseness - 1) > 0.13 && `looseness=${looseness.toFixed(2)}`,
  ];
}

/** From 0 to 359, anticlockwise: in TikZ, `y` grows upwards. */
const degrees = (radians: number): number => Math.round(720 - (radians * 180) / Math.PI) % 360;
const cm = (length: number): number => +(length / PER_CM).toFixed(2);
const point = ({ x, y }: Point): string => `(${cm(x)}, ${cm(-y)})`;
const text = ({ lines }: Label, subscripts = false): string =>
  lines.map((line) => texOf(line, subscripts)).join(' \\\\ ');

function list(options: readonly (string | false | undefined)[]): string {
  const given = options.filter(Boolean);
  return given.length > 0 ? `[${given.join(', ')}]` : '';
}
