/** Keeps long lists short, so that an army of any size costs the page the same. */
import { html, nothing, type ReactiveControllerHost } from 'lit';
import type { Words } from './words/index.ts';

const FIRST_ROWS = 12;
const MORE_ROWS = 100;

/** Remembers how much of each named list is on show. */
export class Pager {
  private readonly host: ReactiveControllerHost;
  private readonly limits = new Map<string, number>();

  constructor(host: ReactiveControllerHost) {
    this.host = host;
  }

  /** Shortens every list again. */
  reset(): void {
    this.limits.clear();
  }

  /** The part of the list that is on show. */
  rows<Item>(list: string, items: readonly Item[]): Item[] {
    return items.slice(0, this.limits.get(list) ?? FIRST_ROWS);
  }

  /** The button that shows more of the list, while there is more. */
  button(list: string, items: readonly unknown[], say: Words): unknown {
    const shown = this.limits.get(list) ?? FIRST_ROWS;
    if (items.length <= shown) return nothing;
    const showMore = ({ currentTarget }: Event): void => {
      const holder = (currentTarget as HTMLElement).parentElement;
      if (holder && items.length <= shown + MORE_ROWS) {
        // The button is about to vanish, and would take the focus with it.
        holder.tabIndex = -1;
        holder.focus({ preventScroll: true });
      }
      this.limits.set(list, shown + MORE_ROWS);
      this.host.requestUpdate();
    };
    return html`<button type="button" class="more" part="button" @click=${showMore}>
      ${say.showMore(items.length - shown)}
    </button>`;
  }
}
