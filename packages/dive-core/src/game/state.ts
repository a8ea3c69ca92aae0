/** A game at one moment. States are plain data, never changed, so keeping one is enough to undo. */
import type { Luck } from './luck.ts';

/** One player. */
export interface Diver {
  readonly name: string;
  /** Everyone starts `descending`, at depth 0, and ends `aboard` or `drowned`. */
  readonly status: 'descending' | 'returning' | 'aboard' | 'drowned';
  readonly depth: number;
  /** The values of the treasures carried, in the order in which they were taken. */
  readonly cargo: readonly number[];
  /** 0 until the diver is back aboard. */
  readonly score: number;
}

/** The choice that the game is waiting for. */
export type Phase =
  | { readonly type: 'direction' }
  | { readonly type: 'hunt' }
  | { readonly type: 'find'; readonly value: number }
  | { readonly type: 'over'; readonly winners: readonly number[] };

/** All that the players can see. */
export interface DiveView {
  readonly rules: 'classic';
  /** The air at the start. */
  readonly tank: number;
  /** The air left, never below 0. */
  readonly air: number;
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
export function publicView({ rules, tank, air, divers, seat, turn, phase }: DiveView): DiveView {
  return { rules, tank, air, divers, seat, turn, phase };
}

/** The diver in a seat; by default, the one whose turn it is. */
export function diverAt(view: DiveView, seat = view.seat): Diver {
  const diver = view.divers[seat];
  if (!diver) throw new RangeError(`There is no seat ${seat}.`);
  return diver;
}
