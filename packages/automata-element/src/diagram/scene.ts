/** What a diagram view is told to show, and what it tells an editor. */
import type { Dialect, Point, Transition } from '@fliperama/automata';
import type { Edge, Highlights, Marks, Node, Rect } from '@fliperama/automata/diagram';
import type { Lang } from '@fliperama/common';

/** A state or an arrow. */
export type Part =
  { readonly kind: 'state'; readonly node: Node } | { readonly kind: 'edge'; readonly edge: Edge };

/** An editor's callbacks. With them, states and arrows are buttons that take the focus. */
interface Hooks {
  /**
   * For `pointerdown`, `pointermove`, `pointerup`, `pointercancel` and `dblclick`: the place in the
   * automaton's coordinates, and the part that is there, even while the pointer is captured.
   */
  readonly pointer?: (event: MouseEvent, at: Point, part?: Part) => void;
  /** For `keydown`, with the part that has the focus. */
  readonly key?: (event: KeyboardEvent, part?: Part) => void;
  /** A state's row in the table was chosen. */
  readonly row?: (state: string) => void;
}

export type { Marks };

/** Everything about a view but its machine. */
export interface DiagramScene extends Highlights {
  readonly lang: Lang;
  /** Gives the glyphs of a controller's moves. */
  readonly dialect?: Dialect;
  /** The one state to light. For a set of them, give `lit`. */
  readonly current?: string;
  /** The transition to light. */
  readonly last?: Transition;
  readonly selected?: Marks;
  readonly problems?: Marks;
  /** With false a controller, like any other machine, has no boxes or tags. */
  readonly bundle?: boolean;
  /** What to show in place of the drawing's own extent. Hold it still during a drag. */
  readonly bounds?: Rect;
  /** An `svg` template to draw on top, such as an arrow being dragged out. */
  readonly overlay?: unknown;
  readonly hooks?: Hooks;
}
