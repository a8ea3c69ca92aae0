/** What a mover's diagram and tape show. A frame can hold several transitions, to be seen one by one. */
import type { MoverSnapshot, Transition } from '@fliperama/pacman-dfa';
import { isFork, type Tape } from './timeline.ts';

/** How far a mover has read. */
export interface Reading {
  /** The state to light. A mover that is not in the game has none. */
  readonly state?: string;
  /** The transition that led there. */
  readonly last?: Transition;
  readonly tape: Tape;
}

/** Most symbols find no transition, and leave the state as it is. */
export const isChange = ({ from, to }: Transition): boolean => from !== to;

/** The mover's reading, short of the last `unread` symbols of this frame. */
export function readingOf(
  { state, transitions }: MoverSnapshot,
  tape: Tape,
  unread: number,
): Reading {
  const ahead = transitions.slice(Math.max(0, transitions.length - unread));
  const read = transitions.slice(0, transitions.length - ahead.length);
  // A fork comes after its frame's symbols, so it waits with them.
  const end = tape.findLastIndex((cell) => !isFork(cell)) + 1;
  const shown = ahead.length > 0 ? tape.slice(0, end - ahead.length) : tape;
  const current = ahead[0]?.from ?? state;
  // The frame's own transitions have the states' latest names, which the tape may not.
  const last = [...shown.filter((cell): cell is Transition => !isFork(cell)), ...read].findLast(
    isChange,
  );
  return { state: current, last: last?.to === current ? last : undefined, tape: shown };
}

/** How many symbols are still unread after the first change among the last `unread`, if there is one. */
export function afterNextChange(
  transitions: readonly Transition[],
  unread = transitions.length,
): number | undefined {
  const at = transitions.findIndex((it, at) => at >= transitions.length - unread && isChange(it));
  return at < 0 ? undefined : transitions.length - at - 1;
}
