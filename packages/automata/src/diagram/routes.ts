/** The ways that each kind of arrow could go, the most natural first. */
import type { Bundle } from './bundles.ts';
import type { Arrow, Caption, Label, Node } from './diagram.ts';
import {
  angleOf,
  between,
  distance,
  nearestIn,
  pointAt,
  polar,
  rimOf,
  square,
  type Curve,
  type Point,
  type Rect,
} from './geometry.ts';
import { symbolsLabel } from './text.ts';

/** One way for an arrow to go, with the tag that it would leave. */
export interface Route {
  readonly curve: Curve;
  readonly tag?: Label;
}

const QUARTER = Math.PI / 2;
/** In quarter turns from the right: above, below, left, right, then the diagonals. */
const SIDES = [-1, 1, 2, 0, -1.5, -0.5, 1.5, 0.5].map((turns) => turns * QUARTER);
const BENDS = [40, 70, 105, 145, 195, 260, 340, 460, 640];
const HEAD = 10;
/** How far along an arrow its label may stand, if not in the middle. */
const STOPS = [0.4, 0.6, 0.32, 0.68, 0.25, 0.75, 0.18, 0.82, 0.11];

/** From one state to another, or to itself. */
export function routesBetween(from: Node, to: Node, bundles: readonly Bundle[]): Route[] {
  const returns = (back: Bundle): boolean =>
    back.source.kind === 'state' && back.from[0] === to.name && back.to === from.name;
  return from === to ? loops(to) : links(from, to, bundles.some(returns));
}

/** Straight, then ever more bent. The arrows of a two-way pair each prefer their own left. */
function links(from: Rect, to: Rect, twoWay: boolean): Route[] {
  const gentle = Math.min(36, 18 + distance(from, to) / 14);
  const bends = twoWay
    ? [gentle, ...BENDS.slice(1), ...BENDS.slice(1).map((it) => -it)]
    : [0, ...BENDS.flatMap((it) => [it, -it])];
  return bends.map((bend) => {
    const control = polar(between(from, to, 0.5), angleOf(from, to) - QUARTER, bend);
    const start = rimOf(from, angleOf(from, control));
    const end = rimOf(to, angleOf(to, control));
    return { curve: [start, bend ? control : between(start, end, 0.5), end] };
  });
}

function loops(node: Rect): Route[] {
  return SIDES.map((side) => {
    const rim = rimOf(node, side);
    const foot = (turn: number): Point =>
      rimOf(node, angleOf(node, polar(rim, side + turn * QUARTER, 10)));
    return { curve: [foot(-1), polar(rim, side - 0.6, 46), polar(rim, side + 0.6, 46), foot(1)] };
  });
}

/** From a box's border to a state outside it. */
export function exits(box: Rect, to: Rect): Route[] {
  const direct = angleOf(to, nearestIn(box, to));
  const inner = { ...box, width: box.width - 36, height: box.height - 36 };
  const starts = [0, 45, -45].map((shift) => {
    // Keeping clear of the corners, which are round.
    const aim = nearestIn(inner, polar(to, direct + QUARTER, shift));
    const sides = borderPoints(box, aim);
    return sides.reduce((best, it) => (distance(it, to) < distance(best, to) ? it : best));
  });
  const choices = starts.map((start) => links(square(start), to, false));
  return (choices[0] ?? []).flatMap((_, bend) => choices.map((each) => each[bend] as Route));
}

/** From a box's top (-1) or bottom (1) to a state inside it. */
export function descent(box: Rect, to: Rect, side: number): Route[] {
  return links(square({ x: to.x, y: box.y + (side * box.height) / 2 }), to, false);
}

function borderPoints({ x, y, width, height }: Rect, inside: Point): Point[] {
  return [
    { x: inside.x, y: y - height / 2 },
    { x: inside.x, y: y + height / 2 },
    { x: x - width / 2, y: inside.y },
    { x: x + width / 2, y: inside.y },
  ];
}

/** From nowhere into a start state. */
export function entries(node: Rect): Route[] {
  return [2 * QUARTER, ...SIDES].map((side) => {
    const end = rimOf(node, side);
    return { curve: [polar(end, side, 28), polar(end, side, 14), end] };
  });
}

/** From a tag nearby, leaving room for the label. */
export function shortcuts(tag: Label, label: Rect, to: Rect): Route[] {
  return [50, 85].flatMap((length) =>
    SIDES.map((side) => {
      const end = rimOf(to, side);
      const start = polar(end, side, length + reach(label, side) * 2 - label.height / 2);
      const centre = polar(start, side, distance(tag, rimOf(tag, side)));
      return { curve: [start, between(start, end, 0.5), end], tag: { ...tag, ...centre } };
    }),
  );
}

/** How far a rectangle extends from its centre in a direction. */
function reach({ width, height }: Pick<Rect, 'width' | 'height'>, angle: number): number {
  return (Math.abs(Math.cos(angle)) * width + Math.abs(Math.sin(angle)) * height) / 2;
}

/** Where a label could stand: on the curve or at either side, from the middle outwards. */
export function labelPlaces(symbols: readonly string[], curve: Curve, onLine: boolean): Caption[] {
  const loop = curve.length > 3;
  const upright = Math.abs(Math.sin(angleOf(curve[0] as Point, curve.at(-1) as Point))) > 0.9;
  const { lines, width, height } = symbolsLabel(symbols, upright && !onLine && symbols.length <= 3);
  // A bent arrow has its label on the outside, and a straight one above it.
  const [start, control, end] = curve as [Point, Point, Point];
  const bend = Math.sin(angleOf(start, end) - angleOf(start, control));
  const outside = Math.sign(Math.abs(bend) > 0.01 ? bend : end.x - start.x) || 1;
  const sides = loop ? [1] : onLine ? [0, 1, -1] : [outside, -outside, 0];
  return (loop ? [0.5, 0.35, 0.65] : [onLine ? 0.43 : 0.5, ...STOPS]).flatMap((along) => {
    const normal = angleOf(pointAt(curve, along - 0.01), pointAt(curve, along + 0.01)) - QUARTER;
    const away = reach({ width, height }, normal) + 2;
    return sides.map((side) => {
      const { x, y } = polar(pointAt(curve, along), normal, side * away);
      return { x, y, width, height, lines, along, side };
    });
  });
}

const write = ({ x, y }: Point): string => `${+x.toFixed(1)} ${+y.toFixed(1)}`;

/** A curve's paths. The line stops inside the head, so that a thick one leaves the point sharp. */
export function arrowOf(curve: Curve): Arrow {
  const [start, ...controls] = curve.slice(0, -1) as [Point, ...Point[]];
  const tip = curve.at(-1) as Point;
  const back = angleOf(tip, controls.at(-1) as Point);
  const rest = [...controls, polar(tip, back, HEAD * 0.7)].map(write).join(' ');
  const barbs = [polar(tip, back - 0.42, HEAD), polar(tip, back + 0.42, HEAD)];
  return {
    curve,
    path: `M${write(start)}${controls.length > 1 ? 'C' : 'Q'}${rest}`,
    head: `M${[tip, ...barbs].map(write).join('L')}Z`,
  };
}
