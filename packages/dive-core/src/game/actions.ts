/** What a player can do, and when. */
import { FLOOR, MAX_CARGO } from './sea.ts';
import { diverAt, stackHere, type DiveView, type Diver } from './state.ts';

/** A player's choice. `index` is a place in the diver's cargo, from 0. */
export type DiveAction =
  | { readonly type: 'down' }
  | { readonly type: 'back' }
  | { readonly type: 'search' }
  | { readonly type: 'take' }
  | { readonly type: 'pass' }
  | { readonly type: 'drop'; readonly index: number }
  | { readonly type: 'keep' }
  | { readonly type: 'leave' }
  | { readonly type: 'swap'; readonly index: number };

const places = Array.from({ length: FLOOR }, (_, index) => index);
const DIRECTIONS: readonly DiveAction[] = [{ type: 'down' }, { type: 'back' }];
const HUNTS: readonly DiveAction[] = [
  { type: 'search' },
  { type: 'pass' },
  ...places.map((index) => ({ type: 'drop', index }) as const),
];
const TAKES: readonly DiveAction[] = [{ type: 'take' }, { type: 'pass' }];
const KEEPS: readonly DiveAction[] = [{ type: 'keep' }, { type: 'leave' }];
const SWAPS: readonly DiveAction[] = [
  ...places.slice(0, MAX_CARGO).map((index) => ({ type: 'swap', index }) as const),
  { type: 'leave' },
];

/** The actions open to the diver whose turn it is: two or more, or none once the game is over. */
export function legalActions(view: DiveView): readonly DiveAction[] {
  const diver = diverAt(view);
  switch (view.phase.type) {
    case 'direction':
      return DIRECTIONS;
    case 'hunt': {
      const end = mustHoldOn(diver) ? 2 : 2 + diver.cargo.length;
      if (view.rules === 'classic') return HUNTS.slice(0, end);
      // The trail has nothing to search for: take what lies here, or drop on a blank.
      return stackHere(view).length > 0 ? TAKES : HUNTS.slice(1, end);
    }
    case 'find':
      return diver.cargo.length < MAX_CARGO ? KEEPS : SWAPS;
    case 'over':
      return [];
  }
}

/** A returning diver may not drop the last treasure. */
export function mustHoldOn({ status, cargo }: Diver): boolean {
  return status === 'returning' && cargo.length === 1;
}
