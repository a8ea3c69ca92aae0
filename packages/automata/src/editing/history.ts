/** Undo and redo for any immutable value. */

/** A value, with those that came before it and those that were undone. */
export interface History<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  readonly future: readonly Value[];
  /** What made `present`, if more of the same should join it in one step. */
  readonly gesture?: string;
}

/** How many steps can be undone. */
export const MAX_UNDO = 200;

/** A history with nothing to undo. */
export function historyOf<Value>(present: Value): History<Value> {
  return { past: [], present, future: [] };
}

/** Moves on to `present`. Changes in a row with one `gesture`, such as typing a name, are one step. */
export function record<Value>(
  history: History<Value>,
  present: Value,
  gesture?: string,
): History<Value> {
  const joins = gesture !== undefined && gesture === history.gesture;
  const past = joins ? history.past : [...history.past, history.present].slice(-MAX_UNDO);
  return { past, present, future: [], gesture };
}

/** Takes back what `gesture` has done so far, if it is under way, and leaves nothing to redo. */
export function abandon<Value>(history: History<Value>, gesture: string): History<Value> {
  return history.gesture === gesture ? { ...undo(history), future: [] } : history;
}

/** Goes a step back, if there is one. */
export function undo<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past.at(-1) as Value, future: [present, ...future] };
}

/** Takes back an undo, if nothing has changed since. */
export function redo<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0] as Value, future: future.slice(1) };
}
