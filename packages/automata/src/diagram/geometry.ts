/** The plane that diagrams are drawn on. As in SVG, `y` grows downwards. */
import type { Point } from '../automaton/automaton.ts';

export type { Point };

// Looked up once: in a sandbox, such as a test runner's, a global is slow to reach.
const { abs, atan2, ceil, cos, max, min, sin, sqrt } = Math;

/** An upright rectangle, by its centre. */
export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** The point `t` of the way from `a` to `b`. */
export function between(a: Point, b: Point, t: number): Point {
  return { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t };
}

/** The point `distance` away from `from`, at an angle in radians. */
export function polar(from: Point, angle: number, distance: number): Point {
  return { x: from.x + cos(angle) * distance, y: from.y + sin(angle) * distance };
}

/** The direction from `a` to `b`, in radians. */
export const angleOf = (a: Point, b: Point): number => atan2(b.y - a.y, b.x - a.x);

/** The straight distance. */
export const distance = (a: Point, b: Point): number => lengthOf(b.x - a.x, b.y - a.y);

/** As `Math.hypot`, which is several times slower. */
const lengthOf = (x: number, y: number): number => sqrt(x * x + y * y);

/** A square around a point. */
export const square = ({ x, y }: Point, side = 0): Rect => ({ x, y, width: side, height: side });

/** A rectangle with a margin on every side. */
export function grow({ x, y, width, height }: Rect, margin: number): Rect {
  return { x, y, width: width + 2 * margin, height: height + 2 * margin };
}

/** Whether two rectangles share any area. */
export function overlap(a: Rect, b: Rect): boolean {
  const across = abs(a.x - b.x) * 2 < a.width + b.width;
  return across && abs(a.y - b.y) * 2 < a.height + b.height;
}

/** The smallest rectangle around some points or rectangles, of which there is at least one. */
export function around(rects: readonly (Point & Partial<Rect>)[]): Rect {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { x, y, width = 0, height = 0 } of rects) {
    left = min(left, x - width / 2);
    right = max(right, x + width / 2);
    top = min(top, y - height / 2);
    bottom = max(bottom, y + height / 2);
  }
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}

/** The point of a rectangle that is nearest to `point`. */
export function nearestIn({ x, y, width, height }: Rect, point: Point): Point {
  return {
    x: max(x - width / 2, min(point.x, x + width / 2)),
    y: max(y - height / 2, min(point.y, y + height / 2)),
  };
}

/** How far a point is outside a pill: a rectangle whose ends are half circles. */
export function outsidePill(pill: Rect, point: Point): number {
  const along = max(0, abs(point.x - pill.x) - (pill.width - pill.height) / 2);
  return lengthOf(along, point.y - pill.y) - pill.height / 2;
}

/** Where a ray from a pill's centre leaves it, found by bisection. */
export function rimOf(pill: Rect, angle: number): Point {
  let inside = 0;
  let outside = pill.width / 2;
  while (outside - inside > 0.1) {
    const middle = (inside + outside) / 2;
    if (outsidePill(pill, polar(pill, angle, middle)) < 0) inside = middle;
    else outside = middle;
  }
  return polar(pill, angle, outside);
}

/** A Bézier curve, by its three or four control points. */
export type Curve = readonly Point[];

/** The point of a curve at `t`, from 0 to 1, by De Casteljau's rule. */
export function pointAt(curve: Curve, t: number): Point {
  const [a, b, c, d] = curve as [Point, Point, Point, Point?];
  const middle = between(b, c, t);
  const first = between(between(a, b, t), middle, t);
  return d ? between(first, between(middle, between(c, d, t), t), t) : first;
}

/** Points along a curve, its ends included, about `step` apart unless it is very long. */
export function trace(curve: Curve, step: number): Point[] {
  const length = curve.reduce((sum, point, at) => sum + distance(point, curve[at - 1] ?? point), 0);
  const count = min(400, ceil(length / step) + 1);
  return Array.from({ length: count + 1 }, (_, at) => pointAt(curve, at / count));
}
