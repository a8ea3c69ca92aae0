/** The board rules' trail: what lies where, and who is in the way. */
import { diverAt, type DiveView } from './state.ts';
import type { Stack } from './treasure.ts';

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
