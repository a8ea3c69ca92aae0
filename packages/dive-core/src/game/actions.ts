/** What a player can do, and when. */
import type { Problem } from '@fliperama/common';
import { problem } from './problems.ts';
import { FLOOR, MAX_CARGO } from './sea.ts';
import { diverAt, type Diver, type DiveView } from './state.ts';
import { stackHere } from './trail.ts';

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

/** Why the action is refused, or `undefined` if it is legal. It may be anything at all. */
export function refusal(view: DiveView, action: DiveAction | undefined): Problem | undefined {
  const type = action?.type;
  let offered = false;
  for (const legal of legalActions(view)) {
    if (legal.type !== type) continue;
    if (!('index' in legal) || legal.index === (action as typeof legal).index) return undefined;
    offered = true;
  }
  const [phase, diver] = [view.phase.type, diverAt(view)];
  const dropping = phase === 'hunt' && type === 'drop';
  if (phase === 'over') return problem('game-over');
  if (phase === 'find' && type === 'keep') return problem('cargo-full');
  if (dropping && stackHere(view).length > 0) return problem('place-taken');
  if (dropping && mustHoldOn(diver)) return problem('last-treasure');
  if (dropping || offered) return problem('no-such-treasure', diver.cargo.length);
  return problem('not-an-option');
}

function mustHoldOn({ status, cargo }: Diver): boolean {
  return status === 'returning' && cargo.length === 1;
}
