/** Where an editor's work is found outside it: its key in the storage, and its link in the address. */
import type { Draft } from '@fliperama/automata';
import type { EditorOptions } from './options.ts';

/** For each kind of element, the latest holder of each place in the page. */
const holdersById = new Map<string, (WeakRef<Address> | undefined)[]>();

/** One editor's key and link. */
export class Address {
  private readonly host: Element;
  private readonly options: EditorOptions;
  /** What tells the editors of one kind apart, in whatever shadow roots they are: 0 for the first. */
  private place?: number;

  constructor(host: Element, options: EditorOptions) {
    this.host = host;
    this.options = options;
  }

  /**
   * Takes the place that it had, or else the first that no editor in the page holds. Returns whether it
   * had to move, which is when another has taken over its place, and its work, while it was away.
   */
  takePlace(): boolean {
    const holders = holdersById.get(this.options.id) ?? [];
    holdersById.set(this.options.id, holders);
    const isTaken = (place: number): boolean => {
      const holder = holders[place]?.deref();
      return !!holder?.host.isConnected && holder !== this && holder.place === place;
    };
    const before = this.place;
    let place = before ?? 0;
    if (isTaken(place)) for (place = 0; isTaken(place);) place++;
    this.place = place;
    holders[place] = new WeakRef(this);
    return place !== (before ?? place);
  }

  /** The storage key of an element that names none: one for each page, editor on it and `src`. */
  defaultKey(src?: string): string {
    const page = location.pathname.replace(/index\.html$/, '');
    return `fliperama-${this.options.id}:${page}:${this.place ?? 0}:${src ?? ''}`;
  }

  /** The address of this page with `draft` in its fragment, which no server sees. */
  linkTo(draft: Draft): string {
    const url = new URL(location.href);
    const code = this.options.makeLinkCode(draft);
    url.hash = `${this.options.noun}=${code}${this.place ? `&lab=${this.place}` : ''}`;
    return url.href;
  }

  /** The draft's code in the page's address, if it has one for this editor. */
  get linkedCode(): string | undefined {
    const fragment = new URLSearchParams(location.hash.slice(1));
    const ours = Number(fragment.get('lab')) === (this.place ?? 0);
    return ours ? (fragment.get(this.options.noun) ?? undefined) : undefined;
  }

  /** Puts `draft` in place of this editor's draft in the address, so that a reload shows it. */
  updateLink(draft: Draft): void {
    if (this.linkedCode === undefined) return;
    try {
      history.replaceState(history.state, '', this.linkTo(draft));
    } catch {
      // The draft is too large, or the browser limits such changes. It still asks before a reload.
    }
  }

  /** Takes this editor's draft out of the address, so that a reload shows the stored work. */
  forgetLink(): void {
    if (this.linkedCode === undefined) return;
    history.replaceState(history.state, '', location.href.split('#')[0]);
  }
}
