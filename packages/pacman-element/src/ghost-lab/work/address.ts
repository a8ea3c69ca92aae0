/** Where a lab's work is found outside it: its key in the storage, and its link in the address. */
import { makeLinkCode } from '@fliperama/pacman-dfa/internal/editing';
import type { Draft } from '@fliperama/pacman-dfa';

/** What tells the labs of one page apart, in whatever shadow roots they are: 0 for the first. */
const places = new WeakMap<Element, number>();
const holders: (WeakRef<Element> | undefined)[] = [];
const placeOf = (lab: Element): number => places.get(lab) ?? 0;

/**
 * Gives a lab the place that it had, or else the first that no lab in the page holds. Returns whether
 * it had to move, which is when another has taken over its place, and its work, while it was away.
 */
export function takePlace(lab: Element): boolean {
  const isTaken = (place: number): boolean => {
    const holder = holders[place]?.deref();
    return !!holder?.isConnected && holder !== lab && placeOf(holder) === place;
  };
  const before = places.get(lab);
  let place = before ?? 0;
  if (isTaken(place)) for (place = 0; isTaken(place);) place++;
  places.set(lab, place);
  holders[place] = new WeakRef(lab);
  return place !== (before ?? place);
}

/** The storage key of a lab that names none: one for each page, lab on it and `src`. */
export function defaultKey(lab: Element, src?: string): string {
  const page = location.pathname.replace(/index\.html$/, '');
  return `fliperama-ghost-lab:${page}:${placeOf(lab)}:${src ?? ''}`;
}

/** The address of this page with `draft` in its fragment, which no server sees. */
export function linkTo(lab: Element, draft: Draft): string {
  const place = placeOf(lab);
  const url = new URL(location.href);
  url.hash = `ghost=${makeLinkCode(draft)}${place > 0 ? `&lab=${place}` : ''}`;
  return url.href;
}

/** The ghost's code in the page's address, if it has one for this lab. */
export function linkedCode(lab: Element): string | undefined {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const ours = Number(fragment.get('lab')) === placeOf(lab);
  return ours ? (fragment.get('ghost') ?? undefined) : undefined;
}

/** Puts `draft` in place of this lab's ghost in the address, so that a reload shows it. */
export function updateLink(lab: Element, draft: Draft): void {
  if (linkedCode(lab) === undefined) return;
  try {
    history.replaceState(history.state, '', linkTo(lab, draft));
  } catch {
    // The draft is too large, or the browser limits such changes. It still asks before a reload.
  }
}

/** Takes this lab's ghost out of the address, so that a reload shows the stored work. */
export function forgetLink(lab: Element): void {
  if (linkedCode(lab) === undefined) return;
  history.replaceState(history.state, '', location.href.split('#')[0]);
}
