/** What a drawn diagram consists of. It is plain data, for a page or a file to paint. */
import type { Transition } from '../automaton/automaton.ts';
import type { Curve, Point, Rect } from './geometry.ts';

/** Lines of text, centred in a rectangle that holds them in a fixed-width font. */
export interface Label extends Rect {
  readonly lines: readonly string[];
}

/** An arrow's label. */
export interface Caption extends Label {
  /** How far along the arrow it stands, from 0 to 1. */
  readonly along: number;
  /** To the arrow's left (1), to its right (-1), or on it (0). */
  readonly side: number;
}

/** A state: a circle, or a pill for a controller. Its lines are its name, then its moves or output. */
export interface Node extends Label {
  readonly name: string;
  readonly moves: readonly string[];
  readonly start: boolean;
  readonly accepting: boolean;
  /** A transition or the start names it, but the draft has no such state. */
  readonly missing: boolean;
}

/** A line with a head. */
export interface Arrow {
  readonly curve: Curve;
  /** The line, as an SVG path. */
  readonly path: string;
  /** The head, as an SVG path. */
  readonly head: string;
}

/** One arrow for the transitions on each of `symbols` from each of `from` to `to`. */
export interface Edge extends Arrow {
  /** One state, unless the arrow leaves a box or a tag. */
  readonly from: readonly string[];
  readonly to: string;
  readonly symbols: readonly string[];
  readonly label: Caption;
  /** Where it leaves a box. */
  readonly dot?: Point;
  /** What it leaves in place of nearly every state: "any other", or "any but" some. */
  readonly tag?: Label;
}

/** A statechart's box around a family of states, such as `hunt-up` and `hunt-down`. */
export interface Box extends Rect {
  readonly title: Label;
  readonly states: readonly string[];
}

/** A whole drawing, in the coordinates of the automaton's file. */
export interface Diagram {
  readonly bounds: Rect;
  readonly nodes: readonly Node[];
  readonly boxes: readonly Box[];
  /** Every transition belongs to exactly one edge. */
  readonly edges: readonly Edge[];
  /** The arrows from nowhere, into start states. */
  readonly entries: readonly Arrow[];
  /** How many states and texts cover another, and how many arrows run into a state or lack room. */
  readonly clashes: number;
  /** How many labels have another's arrow running under them or close by. */
  readonly doubts: number;
  /** A score of all its crossings, detours and crowding, to compare with another arrangement's. */
  readonly clutter: number;
}

/** Some states and transitions. An arrow is among them if it carries one of the transitions. */
export interface Marks {
  readonly states?: readonly string[];
  readonly transitions?: readonly Transition[];
}

/** What stands out in a diagram. */
export interface Highlights {
  /** Where a machine is, and how it just came there. These states are filled. */
  readonly lit?: Marks;
  /** The way that a word went, drawn bold. */
  readonly path?: Marks;
}

/** Whether a state or an arrow is among some marks. */
export function isMarked(part: Node | Edge, marks?: Marks): boolean {
  if ('name' in part) return !!marks?.states?.includes(part.name);
  return !!marks?.transitions?.some((each) => carries(part, each));
}

/** Whether an edge stands for a transition. */
export function carries(edge: Edge, { from, symbol, to }: Transition): boolean {
  return edge.to === to && edge.symbols.includes(symbol) && edge.from.includes(from);
}
