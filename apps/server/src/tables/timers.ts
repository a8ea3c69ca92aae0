/** What happens at a table when time passes: a bot moves, a clock runs out, a host is replaced. */
import { FliperamaError } from '@fliperama/common';
import {
  botToMove,
  firstPresent,
  playAction,
  setAway,
  stageOf,
  stateForBot,
  type IsConnected,
  type Table,
  type TableChange,
} from '@fliperama/dive-core/internal/online';
import { secureSeed } from '../secrets.ts';
import type { Settings } from '../settings.ts';
import type { BotPool } from './bots.ts';

/** What the timers need of their table. */
interface Timed {
  readonly table: Table;
  readonly isConnected: IsConnected;
  change(decide: (table: Table) => TableChange | Table): Promise<Table>;
}

/** What they need of the server. */
interface Needs {
  readonly bots: Pick<BotPool, 'move'>;
  readonly settings: Pick<Settings, 'botPauseMs' | 'hostMs'>;
  readonly report: (error: unknown) => void;
}

/** The wait before trying again what could not be stored. */
const RETRY_MS = 2000;
/** A clock that ran while its table was out of memory still leaves this long to come back. */
const GRACE_MS = 60_000;

/** The timers of one table. */
export class Timers {
  private readonly live: Timed;
  private readonly needs: Needs;
  /** The choice that the turn's timer is set for. */
  private choice = '';
  private deadline?: number;
  private turn?: NodeJS.Timeout;
  private handOver?: NodeJS.Timeout;
  private isStopped = false;

  /** Starts the timers of a table that last changed at this time. */
  constructor(live: Timed, needs: Needs, changed: number) {
    this.live = live;
    this.needs = needs;
    this.watchTurn(Date.now() - changed);
  }

  /** Milliseconds left on the clock, if one is running. */
  timeLeft(): number | null {
    return this.deadline === undefined ? null : Math.max(0, this.deadline - Date.now());
  }

  /** Follows a change of the table, or of who is connected. */
  update(): void {
    if (this.isStopped) return;
    this.watchTurn(0);
    this.watchHost();
  }

  /** Ends the timers for good. */
  stop(): void {
    this.isStopped = true;
    clearTimeout(this.turn);
    clearTimeout(this.handOver);
  }

  private watchTurn(elapsed: number): void {
    const { table } = this.live;
    const bot = botToMove(table);
    const isTimed = stageOf(table) === 'playing' && (bot !== undefined || table.clock !== null);
    const choice = isTimed ? `${table.game} ${table.move} ${bot}` : '';
    if (choice === this.choice) return;
    this.choice = choice;
    this.deadline = undefined;
    clearTimeout(this.turn);
    if (!isTimed) return;
    if (bot) return this.after(this.needs.settings.botPauseMs, () => this.playBot(bot, choice));
    const clock = (table.clock as number) * 1000;
    const left = Math.max(clock - elapsed, Math.min(clock, GRACE_MS));
    this.deadline = Date.now() + left;
    this.after(left, () => this.runOut(choice));
  }

  /** Does the turn's work after a wait, and again if it fails while the choice is still open. */
  private after(wait: number, work: () => Promise<unknown>): void {
    const { choice } = this;
    this.turn = setTimeout(() => {
      work().catch((error: unknown) => {
        const isRefusal = error instanceof FliperamaError;
        if (!isRefusal) this.needs.report(error);
        const mayPass = !isRefusal || error.code === 'cannot-store';
        if (mayPass && choice === this.choice && !this.isStopped) this.after(RETRY_MS, work);
      });
    }, wait);
  }

  private async playBot(bot: string, choice: string): Promise<unknown> {
    const action = await this.needs.bots.move(stateForBot(this.live.table, bot, secureSeed()));
    // Its person may have come back while the bot thought.
    return this.live.change((table) =>
      choice === this.choice ? playAction(table, action, secureSeed()) : table,
    );
  }

  private runOut(choice: string): Promise<unknown> {
    return this.live.change((table) =>
      choice === this.choice && table.view
        ? setAway(table, table.view.seat, 'clock', this.live.isConnected)
        : table,
    );
  }

  private watchHost(): void {
    if (this.heirAt(this.live.table) < 0) {
      clearTimeout(this.handOver);
      this.handOver = undefined;
      return;
    }
    this.handOver ??= setTimeout(() => {
      this.handOver = undefined;
      const pass = (table: Table): Table => {
        const host = this.heirAt(table);
        return host < 0 ? table : { ...table, host };
      };
      this.live.change(pass).catch(() => this.update());
    }, this.needs.settings.hostMs);
  }

  /** Who would take over from a host who is disconnected, or -1. */
  private heirAt(table: Table): number {
    const { isConnected } = this.live;
    return isConnected(table.seats[table.host]?.key ?? '') ? -1 : firstPresent(table, isConnected);
  }
}
