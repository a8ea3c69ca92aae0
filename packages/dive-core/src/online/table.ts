/** A table as a server keeps it. Like a game's state it is plain data, and a change makes a new one. */
import { FliperamaError } from '@fliperama/common';
import { onlineProblem } from './problems.ts';
import type { Seat, TableOptions, TableState, TableStep } from './protocol.ts';

/** Whoever has a seat. */
export interface Sitter extends Pick<Seat, 'name' | 'away'> {
  /** What the server knows a person by, even when seats shift. A bot has none. */
  readonly key: string | null;
}

/** The seats, the host's choices and the game at hand. */
export interface Table extends TableOptions, Pick<TableState, 'host' | 'game' | 'move' | 'view'> {
  readonly seats: readonly Sitter[];
}

/** The next table, and the step that its game took to get there. */
export interface TableChange {
  readonly table: Table;
  readonly step?: TableStep;
}

/** Whether the person with this key has a socket open. */
export type IsConnected = (key: string) => boolean;

/** How far the game at hand is. */
export function stageOf({ view }: Table): TableState['stage'] {
  if (!view) return 'waiting';
  return view.phase.type === 'over' ? 'over' : 'playing';
}

/** The seat of the person with this key, or a refusal. */
export function seatOf({ seats }: Table, key: string | undefined): number {
  const seat = seats.findIndex((sitter) => sitter.key === key);
  if (seat < 0) throw new FliperamaError(onlineProblem('bad-token'));
  return seat;
}

/** Refuses anyone but the host. */
export function checkHost(table: Table, key: string): void {
  if (seatOf(table, key) !== table.host) throw new FliperamaError(onlineProblem('not-host'));
}

/** Refuses a table whose game has started. */
export function checkWaiting({ view }: Table): void {
  if (view) throw new FliperamaError(onlineProblem('already-started'));
}
