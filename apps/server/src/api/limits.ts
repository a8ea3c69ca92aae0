/** How much one address may ask of the server. Requests and a socket's frames share one count. */
import { FliperamaError } from '@fliperama/common';
import { onlineProblem } from '@fliperama/dive-core/internal/online';
import type { Settings } from '../settings.ts';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** Counts what each address does, and refuses what goes over a limit. */
export class Limits {
  private readonly settings: Settings;
  private readonly requests = new Map<string, number>();
  private readonly tables = new Map<string, number>();
  private readonly sockets = new Map<string, number>();
  private allSockets = 0;

  constructor(settings: Settings) {
    this.settings = settings;
    setInterval(() => this.requests.clear(), MINUTE_MS).unref();
    setInterval(() => this.tables.clear(), HOUR_MS).unref();
  }

  /** Counts a request or a frame. */
  request(address: string): void {
    count(this.requests, address, this.settings.addressRequests, 'too-many-requests');
  }

  /** Counts a new table. */
  table(address: string): void {
    count(this.tables, address, this.settings.addressTables, 'too-many-tables');
  }

  /** Counts an open socket, until the function that this returns is called. */
  socket(address: string): () => void {
    const most = this.allSockets < this.settings.maxSockets ? this.settings.addressSockets : 0;
    count(this.sockets, address, most, 'too-many-sockets');
    this.allSockets++;
    return () => {
      const left = (this.sockets.get(address) ?? 1) - 1;
      if (left === 0) this.sockets.delete(address);
      else this.sockets.set(address, left);
      this.allSockets--;
    };
  }
}

function count(
  counts: Map<string, number>,
  address: string,
  most: number,
  code: 'too-many-requests' | 'too-many-tables' | 'too-many-sockets',
): void {
  const used = counts.get(address) ?? 0;
  if (used >= most) throw new FliperamaError(onlineProblem(code));
  counts.set(address, used + 1);
}
