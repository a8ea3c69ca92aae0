/** A socket that comes back: it notices silence, and retries with longer and longer waits. */
import type { Network, Socket } from './network.ts';
import type { ClientFrame, ServerFrame } from './protocol.ts';

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 10_000;
/** A socket can die without closing, so a quiet one is asked for a sign of life. */
const PING_MS = 20_000;
const ANSWER_MS = 8000;

/** The table's side of the arrangement. */
interface Listener {
  /** Asked at each attempt, since the address says where to catch up from. */
  address(): string;
  /** `first` is true for the first frame of each socket. */
  frame(frame: ServerFrame, first: boolean): void;
  /** `heard` is false if the socket brought nothing. */
  lost(heard: boolean): void;
}

/** Holds at most one socket and one timer. */
export class Connection {
  private readonly network: Network;
  private readonly listener: Listener;
  private socket?: Socket;
  private heard = false;
  private failures = 0;
  private cancelTimer?: () => void;

  constructor(network: Network, listener: Listener) {
    this.network = network;
    this.listener = listener;
  }

  /** Connects at once, in place of any socket or wait. */
  open(): void {
    this.close();
    const socket = this.network.connect(this.listener.address(), {
      message: (text) => this.socket === socket && this.receive(text),
      closed: () => this.socket === socket && this.retry(),
    });
    this.socket = socket;
    this.setTimer(ANSWER_MS, () => this.retry());
  }

  /** Sends a frame if it can. Every frame has an answer, so silence after it means a dead socket. */
  send(frame: ClientFrame): void {
    if (!this.heard) return;
    this.socket?.send(JSON.stringify(frame));
    this.setTimer(ANSWER_MS, () => this.retry());
  }

  /** Tests the socket, or cuts short the wait for the next. */
  check(): void {
    if (this.socket) this.send({ type: 'ping' });
    else this.open();
  }

  /** Gives this socket up, and opens another after a wait. */
  retry(): void {
    const { heard } = this;
    this.close();
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.setTimer((wait * (1 + this.network.random())) / 2, () => this.open());
    this.listener.lost(heard);
  }

  close(): void {
    const { socket } = this;
    this.socket = undefined;
    this.heard = false;
    this.cancelTimer?.();
    socket?.close();
  }

  private receive(text: string): void {
    let frame: ServerFrame;
    try {
      frame = Object(JSON.parse(text)) as ServerFrame;
    } catch {
      return this.retry();
    }
    const first = !this.heard;
    this.heard = true;
    if (frame.type === 'table') this.failures = 0;
    this.setTimer(PING_MS, () => this.send({ type: 'ping' }));
    this.listener.frame(frame, first);
  }

  private setTimer(delay: number, work: () => void): void {
    this.cancelTimer?.();
    this.cancelTimer = this.network.after(delay, work);
  }
}
