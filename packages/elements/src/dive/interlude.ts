/** The stop between two dives under board rules, in which the players see how the last one ended. */
import type { DiveAction, DiveEvent, DiveState, DiveView, Step } from '@fliperama/dive-core';
import { viewAtDiveEnd } from '@fliperama/dive-core/internal';

/** A step, cut in two where one dive gave way to the next. */
export interface Interlude {
  /** The sea as the dive left it. */
  readonly view: DiveView;
  /** What led to that, and what the next dive has already brought. */
  readonly before: readonly DiveEvent[];
  readonly after: readonly DiveEvent[];
}

/** The interlude in the step that `action` took from `state`, if it has one. */
export function interludeOf(
  state: DiveState,
  action: DiveAction,
  { events }: Step,
): Interlude | undefined {
  const cut = events.findIndex(({ type }) => type === 'dive-began');
  const view = cut < 0 ? undefined : viewAtDiveEnd(state, action);
  return view && { view, before: events.slice(0, cut), after: events.slice(cut) };
}
