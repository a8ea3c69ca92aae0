/**
 * What a server of the dive and its clients say to each other, as JSON. A seat's secret token goes
 * in `Authorization: Bearer` or in a socket's `sit` frame, and never in a path or a query.
 */
import type { Problem } from '@fliperama/common';
import type { DiveAction } from '../game/actions.ts';
import type { DiveEvent } from '../game/events.ts';
import type { DiveView, Rules } from '../game/state.ts';

/** The version of this protocol. Adding a key or a kind of frame does not change it. */
export const PROTOCOL = 1;
/** The most characters in a person's name. */
export const MAX_NAME = 24;
/** The longest turn clock, in seconds: a week. */
export const MAX_CLOCK = 604_800;

/** What the host picks. */
export interface TableOptions {
  /** The default is `classic`. */
  readonly rules: Rules;
  /** From 1 to 60. The default is 25. */
  readonly air: number;
  /** Seconds for each choice, after which a bot stands in. The default is `null`, for no clock. */
  readonly clock: number | null;
}

/** One place at a table. Its index is its seat in the game, and shifts only while `waiting`. */
export interface Seat {
  /** A person's name, or a bot's such as `bot:careful#2`. `diverNames` words both. */
  readonly name: string;
  readonly bot: boolean;
  /** The person has a socket open. A bot always counts as connected. */
  readonly connected: boolean;
  /** Why a bot stands in for this person, or `null` while they play for themselves. */
  readonly away: 'left' | 'clock' | null;
}

/** A table as anyone with its link sees it. */
export interface TableState extends TableOptions {
  readonly table: string;
  readonly stage: 'waiting' | 'playing' | 'over';
  readonly seats: readonly Seat[];
  /**
   * The host's seat. It passes to another person when the host leaves, runs out of time, or stays
   * disconnected for a minute while someone else is connected. With nobody seated it is -1.
   */
  readonly host: number;
  /** How many sockets are open without a seat. */
  readonly watchers: number;
  /** Which game this is at the table, from 1. A rematch adds one. */
  readonly game: number;
  /** How many actions this game has had. */
  readonly move: number;
  /** `null` while `waiting`. */
  readonly view: DiveView | null;
  /** What the seat `view.seat` may do. */
  readonly legal: readonly DiveAction[];
  /** Milliseconds left for this choice, or `null` if no clock is running. */
  readonly timeLeft: number | null;
  /** The table is deleted after this many days without a change. */
  readonly keptDays: number;
}

/** One step of a game. Step 0 is the start, and has no action. `replayTable` makes a record of them. */
export interface TableStep {
  /** The table's `move` after this step. */
  readonly move: number;
  readonly action?: DiveAction;
  readonly events: readonly DiveEvent[];
}

/** A choice, for the position after `move` actions. A second copy is refused as `stale-move`. */
export interface MoveRequest {
  readonly move: number;
  readonly action: DiveAction;
  /** If given, it has to be the table's, so that a late copy cannot land in a rematch. */
  readonly game?: number;
}

/** The answer to `GET /api/health`. */
export interface Health {
  readonly server: 'fliperama-dive';
  readonly protocol: number;
  /** For a page opened on `localhost`: the site's address on the local network, to share instead. */
  readonly shareUrl?: string;
}

/** Each request's body and answer. The status is 200, or 201 where a table or a seat is made. */
export interface Requests {
  'GET /api/health': { answer: Health };
  /** Opens a table, with its host in seat 0. */
  'POST /api/tables': {
    body: { readonly name: string } & Partial<TableOptions>;
    answer: { readonly table: string; readonly seat: number; readonly token: string };
  };
  /** Needs no token. With one, `you` is its seat. */
  'GET /api/tables/:table': { answer: TableState & { readonly you?: number } };
  /** While `waiting`: seats a person, or for the host a bot such as `careful` or `bot:careful`. */
  'POST /api/tables/:table/seats': {
    body: { readonly name: string } | { readonly bot: string };
    answer: { readonly seat: number; readonly token?: string };
  };
  /**
   * Leaves one's own seat. While `waiting` the seat goes, and the host may remove anyone's. Later it
   * stays, with a bot standing in, and the host may do this only for someone who is disconnected.
   */
  'DELETE /api/tables/:table/seats/:seat': { answer: TableState };
  /** Takes one's seat back from the bot. So does a move, or a `sit` frame. */
  'POST /api/tables/:table/return': { body: Record<string, never>; answer: TableState };
  /** From the host, while `waiting`. What is left out stays as it is. */
  'POST /api/tables/:table/options': { body: Partial<TableOptions>; answer: TableState };
  /** From the host. */
  'POST /api/tables/:table/start': { body: Record<string, never>; answer: TableState };
  /** Answered once the move is on disk. */
  'POST /api/tables/:table/moves': { body: MoveRequest; answer: TableState };
  /** From any seat, once `over`: back to `waiting` with the same link, seats and tokens. */
  'POST /api/tables/:table/rematch': { body: Record<string, never>; answer: TableState };
  /** Needs no token. The last finished game, or the one in `?game=`, as a save for `parseSave`. */
  'GET /api/tables/:table/save': { answer: unknown };
}

/** The body of every refusal, as the command line prints one under `--json`. */
export interface Refusal {
  readonly error: {
    /** A key of `onlineProblems`, or a code of the rules such as `repeated-name`. */
    readonly code: string;
    readonly message: string;
    /** With their translations: `describeProblem(problem, lang)` words one. */
    readonly problems: readonly Problem[];
  };
}

/** What a client may send on `GET /api/tables/:table/live`. A socket that sends nothing watches. */
export type ClientFrame =
  /** Makes this socket a seat's. Answered with `seat`, or refused as `bad-token`. */
  | { readonly type: 'sit'; readonly token: string }
  /** The same as the request. It is on disk when its step arrives, or else it is `refused`. */
  | ({ readonly type: 'move' } & MoveRequest)
  /** Answered with `pong`, since a page cannot see the socket's own pings. */
  | { readonly type: 'ping' };

/** What the server sends on that socket. Clients ignore a `type` that they do not know. */
export type ServerFrame =
  /**
   * Sent on connecting, and after every change with the step, if any, that it added. The first one
   * catches up: it has the steps after `?game=G&move=N`, or all from 0 if `move` is left out or the
   * table has gone on to another game.
   */
  | ({ readonly type: 'table'; readonly steps: readonly TableStep[] } & TableState)
  /** This socket's seat. Sent again, ahead of the table, if it shifts or is removed (`null`). */
  | { readonly type: 'seat'; readonly seat: number | null }
  /** The socket stays open, except after `no-such-table` and the limits' refusals. */
  | ({ readonly type: 'refused' } & Refusal)
  | { readonly type: 'pong' };
