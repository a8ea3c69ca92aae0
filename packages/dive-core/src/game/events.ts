/** What happens in a game. The events hold every die and find that was drawn. */

/** Something that happened to the diver in `seat`, or the end of the game. */
export type DiveEvent =
  | ({ readonly seat: number } & DiverEvent)
  | {
      readonly type: 'ended';
      readonly reason: 'out-of-air' | 'all-aboard';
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
    }
  | { readonly type: 'boarded'; readonly score: number }
  | { readonly type: 'passed' }
  | { readonly type: 'found'; readonly value: number }
  | { readonly type: 'kept'; readonly value: number }
  | { readonly type: 'left'; readonly value: number }
  | { readonly type: 'dropped'; readonly value: number }
  | { readonly type: 'swapped'; readonly value: number; readonly givenUp: number }
  | { readonly type: 'drowned'; readonly lost: number };
