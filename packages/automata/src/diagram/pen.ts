/** Puts arrows and labels on a sheet, each in the best of the places that it could take. */
import type { Box, Label, Node } from './diagram.ts';
import { around, between, grow, outsidePill, overlap, pointAt, square, trace } from './geometry.ts';
import type { Curve, Point, Rect } from './geometry.ts';
import { labelPlaces, type Route } from './routes.ts';
import { CELL, Sheet, cheapest } from './sheet.ts';

/** How bad each thing is. A line over a line costs 1 for each cell that they share. */
const COST = { state: 200, text: 12, strangeBox: 3, detour: 2.5, shift: 0.7 };
const CLEARANCE = 8;

/** Draws one diagram. */
export class Pen {
  /** The extent of everything drawn so far. */
  readonly marks: Rect[];
  private readonly nodes: readonly Node[];
  private readonly boxes: readonly Box[];
  private readonly lines = new Sheet();
  /** What a label should keep off, besides the lines. */
  private readonly solids = new Sheet();
  /** What a later arrow should keep off, besides the lines. */
  private readonly kept = new Sheet();

  constructor(nodes: readonly Node[], boxes: readonly Box[]) {
    this.nodes = nodes;
    this.boxes = boxes;
    this.marks = [...nodes, ...boxes];
    this.solids.ink(nodes, COST.text);
    this.solids.ink(boxes.flatMap(sidesOf), 1);
  }

  /** Draws the route that keeps clearest of states, boxes and other arrows. */
  arrow(routes: readonly Route[], to: Node): Route {
    const route = cheapest(routes, COST.detour, (each) => this.costOf(each, to));
    const dots = trace(route.curve, CELL).map((point) => square(point, 3));
    this.lines.ink(dots, 1);
    this.kept.ink(roomOf(route.curve) ?? [], 2);
    this.solids.ink(dots.slice(-2), 4);
    this.marks.push(grow(around(dots), 4));
    if (route.tag) this.write(route.tag);
    return route;
  }

  /** Writes a title in the clearest of some places. */
  title(places: readonly Label[]): Label {
    const covered = (place: Label): number =>
      this.lines.cost([place]) + this.solids.cost([grow(place, -5)]);
    return this.write(cheapest(places, 0, covered));
  }

  /** Writes a label by its curve, where it covers least. */
  label(symbols: readonly string[], curve: Curve, onLine: boolean): Label {
    const own = new Sheet();
    const dots = trace(curve, CELL).map((point) => square(point, 3));
    own.ink(dots, 1);
    const best = cheapest(labelPlaces(symbols, curve, onLine), COST.shift, (place) => {
      // A label beside its line needs room around it, or it might be taken for a neighbour's.
      const beside = !dots.some((dot) => overlap(dot, grow(place, -6)));
      const room = [grow(place, beside ? 7 : -2)];
      return this.lines.cost(room) - own.cost(room) + this.solids.cost([grow(place, -2)]);
    });
    this.solids.ink([best], COST.text);
    this.marks.push(best);
    return best;
  }

  private write(text: Label): Label {
    this.lines.ink([text], COST.text);
    this.marks.push(text);
    return text;
  }

  private costOf({ curve, tag }: Route, to: Node): number {
    const dots = trace(curve, CELL).map((point) => square(point));
    const span = grow(around(dots), CLEARANCE);
    const [start = to] = dots;
    let cost = this.lines.cost(roomOf(curve) ?? dots) + this.kept.cost(dots);
    for (const node of this.nodes) {
      if (node === to || !overlap(span, node)) continue;
      // An arrow may touch the state that it leaves.
      if (!tag && Math.abs(outsidePill(node, start)) < 0.2) continue;
      cost += COST.state * dots.filter((dot) => outsidePill(node, dot) < CLEARANCE).length;
    }
    for (const box of this.boxes) {
      // A tag inside a box would seem to speak of that box's states only.
      if (tag && overlap(grow(box, 4), tag)) cost += COST.state;
      if (box.states.includes(to.name)) continue;
      cost += COST.strangeBox * dots.filter((dot) => overlap(box, dot)).length;
    }
    // A loop's label stands beyond its tip.
    if (curve.length > 3)
      cost += this.solids.cost([square(between(curve[1] as Point, curve[2] as Point, 0.5), 26)]);
    if (!tag) return cost;
    const area = [grow(tag, 6)];
    const sprawl = around([...this.marks, tag]).width - around(this.marks).width;
    return cost + this.lines.cost(area) + this.solids.cost(area) + sprawl / 4;
  }
}

/** A loop needs the room inside it and for its label, as well as for its line. */
function roomOf(curve: Curve): Rect[] | undefined {
  return curve.length > 3 ? [square(pointAt(curve, 0.5), 56)] : undefined;
}

function sidesOf({ x, y, width, height }: Rect): Rect[] {
  return [-0.5, 0.5].flatMap((side) => [
    { x, y: y + height * side, width, height: 0 },
    { x: x + width * side, y, width: 0, height },
  ]);
}
