/** A game at one moment. States are plain data, never changed, so keeping one is enough to undo. */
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

/** Draws fixed in advance. When a list runs out, the seed takes over. */
export interface Script {
  /** One face for each die, so two for each swim. */
  readonly dice?: readonly number[];
  /** One value for each search, or each chip turned over. It has to be one that could come up. */
  readonly finds?: readonly number[];
}

/** The source of a game's draws, and how far it has been used. */
export interface Luck {
  readonly seed: number;
  readonly script: Required<Script>;
  readonly diceDrawn: number;
  readonly findsDrawn: number;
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
  for (const { hauls } of divers)
    for (const haul of hauls) if (haul) for (const value of haul) values.push(value);
  return values;
}

/** What lies under the diver whose turn it is. */
export function stackHere(view: DiveView): Stack {
  return view.trail[diverAt(view).depth - 1] ?? [];
}

/** The next place without a diver, one way or the other, or `undefined` if the trail has none. */
export function nextFreePlace(view: DiveView, from: number, way: 1 | -1): number | undefined {
  for (let place = from + way; place >= 0 && place <= view.trail.length; place += way) {
    // The submarine has room for everyone.
    if (place === 0 || !view.divers.some(({ depth }) => depth === place)) return place;
  }
  return undefined;
}
