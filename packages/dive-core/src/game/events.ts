/** What happens in a game. The events hold every die and find that was drawn. */
import type { Stack } from './treasure.ts';

/** Why a dive or a game ended. */
export type Ending = 'out-of-air' | 'all-aboard' | 'empty-trail';

/** Something that happened to the diver in `seat`, or to everyone. The last dive has only `ended`. */
export type DiveEvent =
  | ({ readonly seat: number } & DiverEvent)
  | { readonly type: 'dive-ended'; readonly dive: number; readonly reason: Ending }
  | { readonly type: 'dive-began'; readonly dive: number; readonly places: number }
  | {
      readonly type: 'ended';
      readonly reason: Ending;
      readonly winners: readonly number[];
      /** The winners' score, or 0 if nobody came back. */
      readonly score: number;
    };

/** Something that happened to one diver. */
export type DiverEvent =
  | { readonly type: 'turn-began'; readonly turn: number }
  | { readonly type: 'breathed'; readonly used: number; readonly air: number }
  | { readonly type: 'went-on' }
  | { readonly type: 'turned-back' }
  | {
      readonly type: 'swam';
      readonly dice: readonly [number, number];
      readonly weight: number;
      readonly from: number;
      readonly to: number;
      /** Under board rules, how many divers were jumped over. */
      readonly jumped?: number;
    }
  | { readonly type: 'revealed'; readonly values: readonly number[] }
  | { readonly type: 'boarded'; readonly score: number }
  | { readonly type: 'passed' }
  | { readonly type: 'found'; readonly value: number }
  | { readonly type: 'kept'; readonly value: number }
  | { readonly type: 'left'; readonly value: number }
  | { readonly type: 'dropped'; readonly value: number }
  | { readonly type: 'swapped'; readonly value: number; readonly givenUp: number }
  | { readonly type: 'took'; readonly levels: Stack }
  | { readonly type: 'put-down'; readonly levels: Stack }
  /** Classic rules tell the points `lost`, and board rules the number of `chips`. */
  | { readonly type: 'drowned'; readonly lost?: number; readonly chips?: number };
