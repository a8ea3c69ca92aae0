/** Keeps a page at its table: the client, the seat's token across reloads, the clock and the title. */
import type { Problem } from '@fliperama/common';
import { TableClient } from '@fliperama/dive-core/internal/online';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import {
  TitleNotice,
  cleanAddress,
  forget,
  network,
  remember,
  remembered,
  tokenInAddress,
} from './browser.ts';

/** The element's side of the arrangement. */
interface SeatCallbacks {
  changed(client: TableClient): void;
  refused(problems: readonly Problem[]): void;
  /** What a hidden tab's title says on this person's turn. */
  turnNotice(): string;
}

/** Holds a client while its host is in the page and names a table. */
export class SeatController implements ReactiveController {
  client?: TableClient;
  /** The storage is blocked, so only the private link leads back to this seat. */
  forgetful = false;
  private readonly host: ReactiveControllerHost;
  private readonly callbacks: SeatCallbacks;
  private readonly title = new TitleNotice();
  private visit?: AbortController;
  private tick?: number;

  constructor(host: ReactiveControllerHost, callbacks: SeatCallbacks) {
    this.host = host;
    this.callbacks = callbacks;
    host.addController(this);
  }

  /** Goes to a table, in the seat of the given token, the address's or the remembered one. */
  join(server: string, table: string, given?: string): void {
    this.close();
    const key = `seat:${server}${table}`;
    let held: string | undefined;
    const keepToken = (): void => {
      const { token, seat, status } = client;
      if (status === 'gone') forget(`table:${server}`, table);
      if (status !== 'live' || (token && seat === undefined)) return;
      if (tokenInAddress(server, table)) cleanAddress();
      if (token === held) return;
      if (token) this.forgetful = !(remember(key, token) && remember(`table:${server}`, table));
      else if (held) forget(key, held);
      held = token;
    };
    const token = given ?? tokenInAddress(server, table) ?? remembered(key);
    if (given) remember(key, given);
    let tried = token;
    const client: TableClient = new TableClient(
      network,
      { server, table, token },
      {
        changed: () => {
          keepToken();
          this.callbacks.changed(client);
          this.host.requestUpdate();
        },
        refused: (problems) => {
          if (problems[0]?.code === 'bad-token') {
            // A mangled private link must not cost this browser the seat that it has.
            if (tried) forget(key, tried);
            held = undefined;
            tried = remembered(key);
            if (tried) return client.takeSeat(tried);
          }
          this.callbacks.refused(problems);
        },
      },
    );
    this.client = client;

    this.visit = new AbortController();
    const options = { signal: this.visit.signal };
    const wake = (): void => {
      if (!document.hidden) client.wake();
      this.host.requestUpdate();
    };
    document.addEventListener('visibilitychange', wake, options);
    addEventListener('pageshow', wake, options);
    addEventListener('online', () => client.wake(), options);
    addEventListener('offline', () => client.wake({ lost: true }), options);
    // A private link pasted over the public one changes the fragment, and loads nothing.
    const follow = (): unknown => tokenInAddress(server, table) && this.join(server, table);
    addEventListener('hashchange', follow, options);
    this.host.requestUpdate();
  }

  close(): void {
    this.visit?.abort();
    this.client?.close();
    this.client = undefined;
    this.hostUpdated();
  }

  hostDisconnected(): void {
    this.close();
  }

  hostUpdated(): void {
    const { client } = this;
    this.title.show(document.hidden && client?.isMyTurn ? this.callbacks.turnNotice() : undefined);
    clearTimeout(this.tick);
    if (client?.secondsLeft && !document.hidden)
      this.tick = window.setTimeout(() => this.host.requestUpdate(), 1000);
  }
}
