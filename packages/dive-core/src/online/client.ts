/** One person's place at a table, which the page and the terminal share. They only draw it and ask. */
import { FliperamaError, problemsOf, type Problem } from '@fliperama/common';
import type { DiveAction } from '../game/actions.ts';
import type { DiveRecord } from '../game/record.ts';
import { Connection } from './connection.ts';
import { replayTable } from './replay.ts';
import { writeTableLink, type TableLink } from './links.ts';
import { clientProblem, request, type Network } from './network.ts';
import type {
  Health,
  MoveRequest,
  ServerFrame,
  TableOptions,
  TableState,
  TableStep,
} from './protocol.ts';

/** Refusals that no retry will mend. */
const FINAL = ['no-such-table', 'origin-not-allowed'];

/** Opens a table, and gives its host's private link. */
export async function hostTable(
  network: Network,
  server: string,
  body: { name: string } & Partial<TableOptions>,
): Promise<TableLink> {
  const { table, token } = await request<TableLink>(network, server, 'POST tables', { body });
  return { server, table, token };
}

/** The view's side of the arrangement. */
export interface TableListener {
  changed(): void;
  /** A move or a token was refused. Requests throw their refusals instead. */
  refused(problems: readonly Problem[]): void;
}

/** Follows a table from the moment that it is made until `close`. */
export class TableClient {
  /** `gone` is for good. While `reconnecting`, the last known position stays. */
  status: 'connecting' | 'live' | 'reconnecting' | 'gone' = 'connecting';
  /** Why the table is `gone` or out of reach, if that is known. */
  trouble?: Problem;
  table?: TableState;
  /** The game so far, unless the table is `waiting`. Each step makes a new record. */
  record?: DiveRecord;
  /** A watcher has none. */
  seat?: number;
  token?: string;
  /** A move that the server has not confirmed. It is sent again after every reconnection. */
  pending?: MoveRequest;
  private readonly network: Network;
  private readonly link: TableLink;
  private readonly listener: TableListener;
  private readonly connection: Connection;
  private steps: TableStep[] = [];
  private claim: 'unsent' | 'sent' | 'answered' = 'unsent';
  private deadline?: number;
  private shareUrl?: string;

  constructor(network: Network, link: TableLink, listener: TableListener) {
    this.network = network;
    this.link = link;
    this.token = link.token;
    this.listener = listener;
    this.connection = new Connection(network, {
      address: () => this.address(),
      frame: (frame, first) => this.receive(frame, first),
      lost: (heard) => this.lost(heard),
    });
    this.connection.open();
  }

  /** The link for friends. */
  get publicLink(): string {
    return writeTableLink({ server: this.shareUrl ?? this.link.server, table: this.link.table });
  }

  /** The link that moves this seat to another device. */
  get privateLink(): string | undefined {
    const { token, link, shareUrl } = this;
    return token && writeTableLink({ server: shareUrl ?? link.server, table: link.table, token });
  }

  get isHost(): boolean {
    return this.seat !== undefined && this.seat === this.table?.host;
  }

  /** Why a bot is standing in for this seat, if one is. */
  get away(): 'left' | 'clock' | undefined {
    if (this.table?.stage !== 'playing') return undefined;
    return this.table.seats[this.seat ?? -1]?.away ?? undefined;
  }

  /** Whether the game waits for this person's choice. */
  get isMyTurn(): boolean {
    const { table, seat, pending, away } = this;
    return table?.stage === 'playing' && table.view?.seat === seat && !pending && !away;
  }

  /** Whole seconds left on the turn clock, if it is running. */
  get secondsLeft(): number | undefined {
    if (this.deadline === undefined || this.status !== 'live') return undefined;
    return Math.max(0, Math.ceil((this.deadline - this.network.now()) / 1000));
  }

  /** Chooses for the position on show. The move names it, so a second copy cannot be played. */
  play(action: DiveAction): void {
    const { table } = this;
    if (this.pending) return;
    if (!table || table.stage !== 'playing' || table.view?.seat !== this.seat)
      throw new FliperamaError(clientProblem('not-your-turn'));
    this.pending = { game: table.game, move: table.move, action };
    if (this.status === 'live') this.sendMove();
    this.listener.changed();
  }

  /** Takes a free seat. */
  async sit(name: string): Promise<void> {
    const { token } = await this.ask<{ token: string }>('POST /seats', { name });
    this.takeSeat(token);
  }

  /** Takes the seat that a token belongs to, from a bot too. */
  takeSeat(token = this.token): void {
    if (token !== this.token) this.seat = this.pending = undefined;
    this.token = token;
    if (!token || this.status !== 'live') return;
    this.claim = 'sent';
    this.connection.send({ type: 'sit', token });
  }

  /** Gives up a seat, by default this one. During a game, a bot stands in. */
  async leave(seat = this.seat): Promise<void> {
    await this.ask(`DELETE /seats/${seat ?? 0}`);
  }

  async addBot(bot: string): Promise<void> {
    await this.ask('POST /seats', { bot });
  }

  async setOptions(options: Partial<TableOptions>): Promise<void> {
    await this.ask('POST /options', options);
  }

  async start(): Promise<void> {
    await this.ask('POST /start', {});
  }

  async rematch(): Promise<void> {
    await this.ask('POST /rematch', {}).catch((error: unknown) => {
      // Someone else asked first.
      if (problemsOf(error)[0]?.code !== 'not-over') throw error;
    });
  }

  /** Checks the connection without waiting, as when a phone wakes. A `lost` one is replaced. */
  wake({ lost = false } = {}): void {
    if (this.status === 'gone') return;
    if (lost) this.connection.retry();
    else this.connection.check();
  }

  /** Disconnects. The seat stays this person's. */
  close(): void {
    this.status = 'gone';
    this.connection.close();
  }

  private ask<Answer>(route: string, body?: object): Promise<Answer> {
    const { server, table } = this.link;
    const full = route.replace(' ', ` tables/${encodeURIComponent(table)}`);
    return request(this.network, server, full, { body, token: this.token });
  }

  private address(): string {
    const { server, table } = this.link;
    const known = this.record && this.table;
    const from = known ? `?game=${known.game}&move=${known.move}` : '';
    return `${server.replace(/^http/i, 'ws')}api/tables/${encodeURIComponent(table)}/live${from}`;
  }

  private receive(frame: ServerFrame, first: boolean): void {
    if (first) this.claim = 'unsent';
    if (frame.type === 'table') this.follow(frame);
    else if (frame.type === 'seat') this.seated(frame.seat ?? undefined);
    else if (frame.type === 'refused') this.refused(frame.error.problems);
    else return;
    this.listener.changed();
  }

  private follow({ steps, ...table }: TableState & { steps: readonly TableStep[] }): void {
    const kept = table.view && table.game === this.table?.game ? this.steps : [];
    const all = [...kept.slice(0, steps[0]?.move), ...steps];
    if (table.view && all.length !== table.move + 1) {
      // The server's past is not this one, as after a restored backup: ask for all of it.
      this.record = undefined;
      this.steps = [];
      return this.connection.retry();
    }
    if (!table.view) this.record = undefined;
    else if (steps.length > 0) this.record = replayTable(table.view, all);
    if (!this.table) void this.findShareUrl();
    this.steps = all;
    this.table = table;
    this.deadline = table.timeLeft === null ? undefined : this.network.now() + table.timeLeft;
    if (this.pending?.move !== table.move || this.pending.game !== table.game)
      this.pending = undefined;

    // Sitting sends the bot away, so a mere reconnection must not do it for someone who has left.
    if (this.token && this.claim === 'unsent' && this.away !== 'left') {
      this.claim = 'sent';
      this.connection.send({ type: 'sit', token: this.token });
    }
    if (this.claim !== 'sent') this.goLive();
  }

  private seated(seat: number | undefined): void {
    this.seat = seat;
    this.claim = 'answered';
    if (seat === undefined) this.token = this.pending = undefined;
    if (this.table) this.goLive();
  }

  private goLive(): void {
    if (this.status !== 'live') this.sendMove();
    this.status = 'live';
    this.trouble = undefined;
  }

  private sendMove(): void {
    if (this.pending) this.connection.send({ type: 'move', ...this.pending });
  }

  private refused(problems: readonly Problem[]): void {
    const [problem] = problems;
    if (problem?.code === 'bad-token') this.seated(undefined);
    else if (this.status !== 'live' || FINAL.includes(problem?.code ?? '')) {
      this.note(problem);
      // Without an answer to its token, this socket would never be a seat's.
      if (this.status !== 'gone') this.connection.retry();
      return;
    }
    this.pending = undefined;
    // The first copy of that move was played, or another tab's.
    if (problem?.code !== 'stale-move') this.listener.refused(problems);
  }

  private lost(heard: boolean): void {
    this.status = 'reconnecting';
    this.listener.changed();
    if (heard) return;
    // A page is never told why a socket did not open, and a request is.
    const { server, table } = this.link;
    request(this.network, server, `GET tables/${encodeURIComponent(table)}`).catch((error) => {
      if (this.status !== 'reconnecting') return;
      this.note(problemsOf(error)[0]);
      this.listener.changed();
    });
  }

  private note(problem: Problem | undefined): void {
    this.trouble = problem;
    if (FINAL.includes(problem?.code ?? '')) this.close();
  }

  /** A link to `localhost` is of no use to a friend, and the server may know a better one. */
  private async findShareUrl(): Promise<void> {
    const health = request<Health>(this.network, this.link.server, 'GET health');
    this.shareUrl = (await health.catch(() => undefined))?.shareUrl;
    if (this.shareUrl && this.status !== 'gone') this.listener.changed();
  }
}
