/** A game at one moment. States are plain data, never changed, so keeping one is enough to undo. */
import type { Luck } from './luck.ts';
import type { Item, Stack } from './treasure.ts';

/** The rule sets. */
export const RULES = ['classic', 'board'] as const;

/** One dive with finds shown at once, or three along a trail of face-down chips. */
export type Rules = (typeof RULES)[number];

/** How many dives a game has. */
export const DIVES: Readonly<Record<Rules, number>> = { classic: 1, board: 3 };

/** One player. */
export interface Diver {
  readonly name: string;
  /** Everyone starts a dive `descending`, at depth 0, and ends `aboard` or `drowned`. */
  readonly status: 'descending' | 'returning' | 'aboard' | 'drowned';
  readonly depth: number;
  /** What is carried, in the order in which it was taken. Each item weighs 1. */
  readonly cargo: readonly Item[];
  /** All that the diver has brought aboard is worth this. */
  readonly score: number;
  /** For each dive that the diver has finished, the values brought aboard, or `null` if drowned. */
  readonly hauls: readonly (readonly number[] | null)[];
}

/** The choice that the game is waiting for. */
export type Phase =
  | { readonly type: 'direction' }
  | { readonly type: 'hunt' }
  | { readonly type: 'find'; readonly value: number }
  | { readonly type: 'over'; readonly winners: readonly number[] };

/** All that the players can see. */
export interface DiveView {
  readonly rules: Rules;
  /** The air at the start of a dive. */
  readonly tank: number;
  /** The air left, never below 0. */
  readonly air: number;
  /** Which dive this is, from 1. */
  readonly dive: number;
  /** What lies at each depth, from depth 1. Classic rules have no trail, so there it is empty. */
  readonly trail: readonly Stack[];
  /** In seat order. A seat is an index into this list. */
  readonly divers: readonly Diver[];
  /** Whose turn it is. */
  readonly seat: number;
  /** Counts every diver's turns, from 1. */
  readonly turn: number;
  readonly phase: Phase;
}

/** A whole game: what the players see, and the dice and finds to come. */
export interface DiveState extends DiveView {
  readonly luck: Luck;
}

/** The state without its future dice and finds: what may be handed to a player. */
export function publicView(view: DiveView): DiveView {
  const { rules, tank, air, dive, trail, divers, seat, turn, phase } = view;
  return { rules, tank, air, dive, trail, divers, seat, turn, phase };
}

/** The diver in a seat; by default, the one whose turn it is. */
export function diverAt(view: DiveView, seat = view.seat): Diver {
  const diver = view.divers[seat];
  if (!diver) throw new RangeError(`There is no seat ${seat}.`);
  return diver;
}

/** The value of everything that has been brought aboard, by anyone. */
export function valuesSeen({ divers }: DiveView): number[] {
  const values: number[] = [];
  for (const { hauls } of divers) for (const haul of hauls) if (haul) values.push(...haul);
  return values;
}
