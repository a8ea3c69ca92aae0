/** One WebSocket to a table: what it may say, and when it is dropped. */
import { playMove, seatOf, setAway } from '@fliperama/dive-core/internal/online';
import type { WebSocket } from 'ws';
import { keyOf, secureSeed } from '../secrets.ts';
import { encode, type Guest, type LiveTable } from '../tables/live-table.ts';
import type { Tables } from '../tables/tables.ts';
import { check, keyIn, parseJson, shapes } from './input.ts';
import type { Limits } from './limits.ts';
import type { Refuse } from './refusals.ts';
import type { TableRequest } from './routes.ts';

/** A socket with this many bytes waiting is not reading. Once it reconnects, it catches up. */
const MAX_UNREAD = 1_000_000;
/** A refusal's close code is this plus its status, as in 4404. */
const CLOSE_CODES = 4000;
const AS_TEXT = { binary: false };
const PONG = encode({ type: 'pong' });

/** What every socket shares. */
export interface SocketServices {
  readonly tables: Tables;
  readonly limits: Limits;
  readonly refuse: Refuse;
  readonly pingMs: number;
}

/** A guest at a table, for as long as its socket is open. */
export class Connection implements Guest {
  key?: string;
  private readonly socket: WebSocket;
  private readonly services: SocketServices;

  constructor(socket: WebSocket, services: SocketServices) {
    this.socket = socket;
    this.services = services;
  }

  /** Joins the request's table. A refusal comes as a frame, since a page cannot read a failed upgrade. */
  open(request: TableRequest): void {
    const { socket } = this;
    const { tables, limits } = this.services;
    const address = request.ip;
    try {
      socket.once('close', limits.socket(address));
      const live = tables.find(request.params.table);
      live.enter(this, check(shapes.position, request.query));
      socket.once('close', () => live.exit(this));
      socket.on('message', (data: Buffer) => {
        if (this.isAllowed(address)) this.hear(live, data);
      });
      socket.on('ping', () => this.isAllowed(address));
      this.keepAlive();
      const key = keyIn(request);
      if (key !== undefined) this.sit(live, key);
    } catch (error) {
      this.dismiss(error);
    }
  }

  /** Sends a frame, unless too many wait unread. */
  send(frame: Buffer): void {
    if (this.socket.bufferedAmount > MAX_UNREAD) this.socket.terminate();
    else this.socket.send(frame, AS_TEXT);
  }

  /** Says why, and closes the socket. */
  dismiss(error: unknown): void {
    this.socket.close(CLOSE_CODES + this.refuse(error));
    setTimeout(() => this.socket.terminate(), 1000).unref();
  }

  private readonly refuse = (error: unknown): number => {
    const { status, body } = this.services.refuse(error);
    this.send(encode({ type: 'refused', ...body }));
    return status;
  };

  private isAllowed(address: string): boolean {
    if (this.socket.readyState !== this.socket.OPEN) return false;
    try {
      this.services.limits.request(address);
      return true;
    } catch (error) {
      this.dismiss(error);
      return false;
    }
  }

  private hear(live: LiveTable, data: Buffer): void {
    try {
      const frame = check(shapes.frame, parseJson(data.toString()));
      const { key = '' } = this;
      if (frame.type === 'ping') this.send(PONG);
      else if (frame.type === 'sit') this.sit(live, keyOf(frame.token));
      else live.change((table) => playMove(table, key, frame, secureSeed())).catch(this.refuse);
    } catch (error) {
      this.refuse(error);
    }
  }

  private sit(live: LiveTable, key: string): void {
    live.sit(this, key);
    live.change((table) => setAway(table, seatOf(table, key), null)).catch(this.refuse);
  }

  /** Drops a socket that has not answered one ping by the time of the next. */
  private keepAlive(): void {
    const { socket } = this;
    let hasAnswered = true;
    const timer = setInterval(() => {
      if (!hasAnswered) return socket.terminate();
      hasAnswered = false;
      socket.ping();
    }, this.services.pingMs);
    socket.on('pong', () => (hasAnswered = true));
    socket.once('close', () => clearInterval(timer));
  }
}
