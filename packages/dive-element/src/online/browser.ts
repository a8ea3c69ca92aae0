/** What a table needs of the browser: its network, its storage, its address and the tab's title. */
import { parseTableLink, type Network } from '@fliperama/dive-core/internal/online';

const REQUEST_MS = 10_000;

/** The page's own `fetch`, `WebSocket` and timers. */
export const network: Network = {
  fetch: (url, request) => fetch(url, { ...request, signal: AbortSignal.timeout(REQUEST_MS) }),
  connect(url, on) {
    try {
      const socket = new WebSocket(url);
      socket.onmessage = ({ data }) => on.message(String(data));
      socket.onclose = on.closed;
      return socket;
    } catch {
      // A secure page may not even try an insecure socket.
      setTimeout(on.closed);
      return { send: () => undefined, close: () => undefined };
    }
  },
  after(delay, work) {
    const timer = setTimeout(work, delay);
    return () => clearTimeout(timer);
  },
  now: Date.now,
  random: Math.random,
};

/** A `server` attribute as a whole address that ends in `/`, unless it is none. */
export function serverAddress(text: string): string | undefined {
  try {
    const { origin, pathname } = new URL(text, document.baseURI);
    return origin.startsWith('http') ? origin + pathname.replace(/\/?$/, '/') : undefined;
  } catch {
    return undefined;
  }
}

const PREFIX = 'fliperama-dive-online:';

/** What was kept. This tab's own copy comes first, so two tabs can hold two seats. */
export function remembered(key: string): string | undefined {
  try {
    return sessionStorage.getItem(PREFIX + key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a value for reloads and for later visits. Returns whether the browser allowed it. */
export function remember(key: string, value: string): boolean {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** Drops a value, but not another that a second tab has put in its place. */
export function forget(key: string, value: string): void {
  if (remembered(key) === undefined) return;
  for (const storage of [sessionStorage, localStorage]) {
    if (storage.getItem(PREFIX + key) === value) storage.removeItem(PREFIX + key);
  }
}

/** The token of the private link that this page was opened with, if that is for this table. */
export function tokenInAddress(server: string, table: string): string | undefined {
  const link = parseTableLink(location.href);
  return link?.server === server && link.table === table ? link.token : undefined;
}

/** Takes the token out of the address, which people copy to invite a friend. */
export function cleanAddress(): void {
  history.replaceState(history.state, '', location.pathname + location.search);
}

/** Puts a notice before the tab's title, and leaves the rest as the page has it. */
export class TitleNotice {
  private prefix = '';

  /** Without a notice, the title is the page's again. */
  show(notice?: string): void {
    if (!notice && !this.prefix) return;
    const { title } = document;
    const own = title.startsWith(this.prefix) ? title.slice(this.prefix.length) : title;
    this.prefix = notice ? `● ${notice}` : '';
    document.title = `${this.prefix} ${own}`;
  }
}
