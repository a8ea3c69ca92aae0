/** What makes an arrangement of states untidy. Distances are in steps of the grid. */
import { around, distance, grow, overlap, square, type Point } from './geometry.ts';

/** Two states with an arrow or two between them, by their numbers. `from` is nearer the start. */
export interface Link {
  readonly from: number;
  readonly to: number;
  /** Whether it is the way by which `to` is first reached. These should read from left to right. */
  readonly leads: boolean;
  readonly twoWay: boolean;
}

/** A machine, reduced to what matters for placing its states. State 0 is the start. */
export interface Graph {
  /** How many states it has. */
  readonly size: number;
  readonly links: readonly Link[];
  /** The states that share a box. */
  readonly families: readonly (readonly number[])[];
}

const COST = {
  length: 0.7,
  slant: 0.35,
  downwards: 0.4,
  backwards: 1.2,
  crossing: 2,
  stateInTheWay: 1.6,
  leftOfStart: 2.5,
  height: 0.45,
  oversize: 1.2,
  intruder: 12,
};
/** A state this near a straight arrow makes it bend. */
const IN_THE_WAY = 0.4;

/** The cost of an arrangement, leaving out most of what does not depend on the states in `moved`. */
export function costAround(graph: Graph, places: readonly Point[], moved: number[]): number {
  const { links } = graph;
  const touched = links.map(({ from, to }) => moved.includes(from) || moved.includes(to));
  let cost = shapeCost(graph, places);
  for (let at = 0; at < links.length; at++) {
    const link = links[at] as Link;
    const a = places[link.from] as Point;
    const b = places[link.to] as Point;
    // Of a two-way pair, one arrow has to go round each side.
    const blocked = COST.stateInTheWay * (link.twoWay ? 2 : 1);
    if (!touched[at]) {
      for (const state of moved) if (isInTheWay(places[state] as Point, a, b)) cost += blocked;
      continue;
    }
    cost += COST.length * distance(a, b) * (link.leads || link.twoWay ? 1.5 : 1);
    if (a.x !== b.x && a.y !== b.y) cost += COST.slant;
    if (link.leads && b.x <= a.x) cost += b.x < a.x ? COST.backwards : COST.downwards;
    for (const place of places) if (isInTheWay(place, a, b)) cost += blocked;
    for (let other = 0; other < links.length; other++) {
      if (touched[other] && other <= at) continue;
      const { from, to } = links[other] as Link;
      if (cross(a, b, places[from] as Point, places[to] as Point)) cost += COST.crossing;
    }
  }
  return cost;
}

/** A page wants the start at the left, a shape wider than tall, and each family on its own. */
function shapeCost({ families }: Graph, places: readonly Point[]): number {
  const { x, width, height } = around(places);
  const widest = Math.max(4, 1.4 * Math.sqrt(places.length));
  let cost = COST.height * height + 0.1 * width;
  cost += COST.oversize * (Math.max(0, width - widest) + Math.max(0, height - 0.6 * widest)) ** 2;
  const inset = (places[0] as Point).x - (x - width / 2);
  if (inset > 0.01) cost += COST.leftOfStart * (1 + inset);
  const boxes = families.map((family) => around(family.map((at) => places[at] as Point)));
  for (const [at, box] of boxes.entries()) {
    const room = grow(box, 0.9);
    const inside = places.filter((place) => overlap(room, square(place))).length;
    const meets = boxes.slice(0, at).filter((other) => overlap(room, other)).length;
    // The arrows from a box's border come from above or below, so it should be flat.
    cost += box.width + 3 * box.height ** 2;
    cost += COST.intruder * (inside - (families[at]?.length ?? 0) + meets);
  }
  return cost;
}

/** Positive if `point` is on one side of the line from `a` to `b`, and negative on the other. */
const sideOf = (a: Point, b: Point, point: Point): number =>
  (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);

const cross = (a: Point, b: Point, c: Point, d: Point): boolean =>
  sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;

function isInTheWay(point: Point, a: Point, b: Point): boolean {
  const between = (point.x - a.x) * (point.x - b.x) + (point.y - a.y) * (point.y - b.y) < 0;
  return between && sideOf(a, b, point) ** 2 < (IN_THE_WAY * distance(a, b)) ** 2;
}
