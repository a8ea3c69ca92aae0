/** Puts arrows and labels on a sheet, each in the best of the places that it could take. */
import type { Box, Caption, Label, Node } from './diagram.ts';
import { around, distance, grow, outsidePill, overlap, pointAt } from './geometry.ts';
import { square, trace, type Curve, type Point, type Rect } from './geometry.ts';
import { labelPlaces, type Route } from './routes.ts';
import { CELL, Sheet } from './sheet.ts';

/** How bad each thing is. A line over a line costs 1 for each cell that they share. */
const COST = {
  clash: 5000,
  graze: 20,
  text: 12,
  strangeBox: 3,
  entry: 3,
  length: 0.09,
  detour: 2.5,
  shift: 0.7,
};
/** An arrow should pass this far from a state, and has to pass at `TOUCH`. */
const CLEARANCE = 12;
const TOUCH = 3;
/** An arrow between states that is shorter than this is all head. */
const SHORTEST = 20;

/** Draws one diagram. */
export class Pen {
  /** The extent of everything drawn so far. */
  readonly marks: Rect[];
  /** As in a `Diagram`. */
  clashes = 0;
  doubts = 0;
  clutter = 0;
  private readonly nodes: readonly Node[];
  private readonly boxes: readonly Box[];
  /** The states and texts, which nothing may cover. */
  private readonly solids: Rect[] = [];
  private readonly lines = new Sheet();
  /** What a label should keep off, besides the lines: borders and arrowheads. */
  private readonly details = new Sheet();
  /** What a later arrow should keep off, besides the lines. */
  private readonly kept = new Sheet();

  constructor(nodes: readonly Node[], boxes: readonly Box[]) {
    this.nodes = nodes;
    this.boxes = boxes;
    this.marks = [...boxes];
    for (const node of nodes) this.occupy(node);
    this.details.ink(boxes.flatMap(sidesOf), 1);
    this.kept.ink(nodes.filter(({ start }) => start).map(entryRoom), COST.entry);
  }

  /** Draws the route that keeps clearest of states, boxes and other arrows. */
  arrow(routes: readonly Route[], to: Node, symbols: readonly string[] = []): Route {
    const route = this.choose(routes, COST.detour, (each, limit) =>
      this.costOf(each, to, symbols, limit),
    );
    const { curve, tag } = route;
    const points = trace(curve, CELL);
    const short = !isLoop(curve) && distance(curve[0] as Point, curve[2] as Point) < SHORTEST;
    if (short || this.stateCost(points, to) >= COST.clash) this.clashes++;
    const dots = points.map((point) => square(point, 3));
    this.lines.ink(dots, 1);
    this.kept.ink(roomOf(curve, symbols), 2);
    // Heads that meet read as one.
    this.kept.ink([square(points.at(-2) as Point, 8)], 3);
    this.details.ink(dots.slice(-3), 8);
    this.marks.push(grow(around(dots), 4));
    if (tag) this.write(tag);
    return route;
  }

  /** Draws the arrow into a start state. */
  entry(routes: readonly Route[], to: Node): Route {
    this.kept.ink([entryRoom(to)], -COST.entry);
    return this.arrow(routes, to);
  }

  /** Writes a title in the clearest of some places. */
  title(places: readonly Label[]): Label {
    const covered = (place: Label): number =>
      this.coverCost(place) + this.lines.cost([place]) + this.details.cost([grow(place, -5)]);
    return this.write(this.choose(places, 0, covered));
  }

  /** Writes a label by its curve, where it covers least. */
  label(symbols: readonly string[], curve: Curve, onLine: boolean): Caption {
    const own = new Sheet();
    const dots = trace(curve, CELL).map((point) => square(point, 3));
    own.ink(dots, 1);
    const strangers = (area: Rect): number => this.lines.cost([area]) - own.cost([area]);
    const best = this.choose(labelPlaces(symbols, curve, onLine), COST.shift, (place) => {
      if (this.coverCost(place) > 0) return COST.clash + this.solidsUnder(place);
      const text = grow(place, -2);
      // A label beside its line needs room around it, or it might be taken for a neighbour's.
      const room = grow(place, place.side ? 7 : 1);
      const crowd = this.solids.filter((solid) => overlap(solid, room)).length;
      return strangers(room) + 3 * strangers(text) + 2 * crowd + this.details.cost([text]);
    });
    if (strangers(grow(best, best.side ? 1 : -3)) > 0) this.doubts++;
    return this.occupy(best);
  }

  /**
   * The choice that costs least, where each one down the list costs `step` more than the last.
   * `costOf` may stop counting at the limit that it is given.
   */
  private choose<Choice>(
    choices: readonly Choice[],
    step: number,
    costOf: (choice: Choice, limit: number) => number,
  ): Choice {
    let best = choices[0] as Choice;
    let least = Infinity;
    for (const [rank, choice] of choices.entries()) {
      if (least <= rank * step) break;
      const cost = costOf(choice, least - rank * step) + rank * step;
      if (cost >= least) continue;
      best = choice;
      least = cost;
    }
    this.clutter += least;
    return best;
  }

  private occupy<Solid extends Rect>(solid: Solid): Solid {
    if (this.coverCost(solid) > 0) this.clashes++;
    this.solids.push(solid);
    this.marks.push(solid);
    return solid;
  }

  private write(text: Label): Label {
    this.lines.ink([text], COST.text);
    return this.occupy(text);
  }

  private coverCost(area: Rect): number {
    return this.solids.some((solid) => overlap(solid, area)) ? COST.clash : 0;
  }

  /** The area of the states and texts that a rectangle covers. */
  private solidsUnder(area: Rect): number {
    return this.solids.reduce((sum, solid) => {
      const both = around([solid, area]);
      const across = Math.max(0, solid.width + area.width - both.width);
      return sum + across * Math.max(0, solid.height + area.height - both.height);
    }, 0);
  }

  /** The cost of the states that a line runs through or near, but for those at its ends. */
  private stateCost(points: readonly Point[], to: Node): number {
    const span = grow(around(points), CLEARANCE);
    const stride = 3 * CELL * Math.max(1, (span.width + span.height) / (CELL * points.length));
    let cost = 0;
    for (const node of this.nodes) {
      if (node === to || !overlap(span, node)) continue;
      if (Math.abs(outsidePill(node, points[0] as Point)) < 0.2) continue;
      let gap = CLEARANCE;
      for (let at = 0; at < points.length;) {
        const away = outsidePill(node, points[at] as Point);
        if (away < gap) gap = away;
        // Far from a state, the next few points cannot be near it either.
        at += 1 + (away > CLEARANCE ? Math.floor((away - CLEARANCE) / stride) : 0);
      }
      cost += (gap < TOUCH ? COST.clash : 0) + COST.graze * (1 - gap / CLEARANCE);
    }
    return cost;
  }

  private costOf(
    { curve, tag }: Route,
    to: Node,
    symbols: readonly string[],
    limit: number,
  ): number {
    // A wide detour is worse than a crossing or two, and makes the whole drawing smaller in print.
    let cost = isLoop(curve) ? 0 : COST.length * detourOf(curve);
    if (cost >= limit) return cost;
    const points = trace(curve, CELL);
    cost += this.stateCost(points, to);
    if (cost >= limit) return cost;
    const dots = points.map((point) => square(point));
    const room = roomOf(curve, symbols);
    const used = room[0] ? room : dots;
    cost += this.lines.cost(used) + this.kept.cost(used);
    for (const box of this.boxes) {
      // A tag inside a box would seem to speak of that box's states only.
      if (tag && overlap(grow(box, 4), tag)) cost += COST.clash / 10;
      if (box.states.includes(to.name)) continue;
      cost += COST.strangeBox * dots.filter((dot) => overlap(box, dot)).length;
    }
    if (room[1]) cost += this.coverCost(room[1]) / 2 + this.details.cost([room[1]]);
    if (!tag) return cost;
    const area = grow(tag, 6);
    const sprawl = around([...this.marks, tag]).width - around(this.marks).width;
    return cost + this.lines.cost([area]) + this.coverCost(area) + sprawl / 4;
  }
}

/** The start arrow belongs at the left, so other arrows keep off there. */
function entryRoom({ x, y, width }: Node): Rect {
  return { x: x - width / 2 - 22, y, width: 36, height: 14 };
}

/** How much longer the way by a curve's control point is than the straight one. */
function detourOf(curve: Curve): number {
  const [start, control, end] = curve as [Point, Point, Point];
  return distance(start, control) + distance(control, end) - distance(start, end);
}

const isLoop = (curve: Curve): boolean => curve.length > 3;

/** A loop needs the room inside it and for its label, as well as for its line. */
function roomOf(curve: Curve, symbols: readonly string[]): Rect[] {
  if (!isLoop(curve)) return [];
  return [square(pointAt(curve, 0.5), 40), labelPlaces(symbols, curve, false)[0] as Rect];
}

function sidesOf({ x, y, width, height }: Rect): Rect[] {
  return [-0.5, 0.5].flatMap((side) => [
    { x, y: y + height * side, width, height: 0 },
    { x: x + width * side, y, width: 0, height },
  ]);
}
