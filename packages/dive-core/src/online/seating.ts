/** Who sits where, who is away and who is host. What is not allowed throws. */
import { FliperamaError, checkWholeNumber } from '@fliperama/common';
import { checkBots } from '../bots/seating.ts';
import { DEFAULT_AIR, MAX_AIR, MAX_DIVERS } from '../game/sea.ts';
import { botOf, checkNames } from '../game/seats.ts';
import { checkRules } from '../game/setup.ts';
import { onlineProblem } from './problems.ts';
import { MAX_CLOCK, MAX_NAME, type TableOptions } from './protocol.ts';
import {
  checkHost,
  checkWaiting,
  seatOf,
  stageOf,
  type IsConnected,
  type Sitter,
  type Table,
} from './table.ts';

/** Options as they arrive: of the right types, but not checked yet. */
export type AskedOptions = Partial<Omit<TableOptions, 'rules'> & { readonly rules: string }>;

/** Controls, half characters, and the marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** A new table, with its host seated. */
export function openTable(name: string, key: string, options: AskedOptions): Table {
  const empty: Table = {
    rules: 'classic',
    air: DEFAULT_AIR,
    clock: null,
    seats: [],
    host: 0,
    game: 1,
    move: 0,
    view: null,
  };
  return setOptions(seatPerson(empty, name, key), key, options);
}

/** The host picks the rules, the air or the clock. */
export function setOptions(table: Table, key: string, asked: AskedOptions): Table {
  checkHost(table, key);
  checkWaiting(table);
  const rules = checkRules(asked.rules ?? table.rules);
  const air = checkWholeNumber('air', asked.air ?? table.air, 1, MAX_AIR);
  const clock = asked.clock === undefined ? table.clock : asked.clock;
  if (clock !== null) checkWholeNumber('clock', clock, 1, MAX_CLOCK);
  checkBots(namesAt(table), rules);
  return { ...table, rules, air, clock };
}

/** A person takes the next seat. */
export function seatPerson(table: Table, typed: string, key: string): Table {
  const name = typed
    .normalize()
    .trim()
    .replace(/\p{Z}+/gu, ' ');
  const isReadable = VISIBLE.test(name) && !UNPRINTABLE.test(name);
  if (!isReadable || [...name].length > MAX_NAME || botOf(name) !== undefined) {
    throw new FliperamaError(onlineProblem('bad-name', MAX_NAME));
  }
  return findHost(addSeat(table, name, key));
}

/** The host gives the next seat to a built-in bot, named with or without `bot:`. */
export function seatBot(table: Table, key: string, bot: string): Table {
  checkHost(table, key);
  const name = `bot:${botOf(bot) ?? bot}`.replace(/#\d+$/, '');
  checkBots([name], table.rules);
  return addSeat(table, name, null);
}

/** Before the game the seat goes. Later it stays, and a bot stands in. */
export function leaveSeat(
  table: Table,
  key: string,
  seat: number,
  isConnected: IsConnected,
): Table {
  const isOwn = seatOf(table, key) === seat;
  if (!isOwn) checkHost(table, key);
  const sitter = table.seats[seat];
  if (!sitter) throw new FliperamaError(onlineProblem('no-such-seat'));
  if (!table.view) {
    const seats = table.seats.toSpliced(seat, 1);
    const host = seats.indexOf(table.seats[table.host] as Sitter);
    return findHost({ ...table, seats, host }, isConnected);
  }
  if (!isOwn && (sitter.key === null || isConnected(sitter.key))) {
    throw new FliperamaError(onlineProblem('seat-in-use'));
  }
  return setAway(table, seat, 'left', isConnected);
}

/** A bot stands in for a person or, with `null`, gives the seat back. */
export function setAway(
  table: Table,
  seat: number,
  away: Sitter['away'],
  isConnected?: IsConnected,
): Table {
  const sitter = table.seats[seat] as Sitter;
  if (sitter.away === away) return table;
  return findHost({ ...table, seats: table.seats.with(seat, { ...sitter, away }) }, isConnected);
}

/** The first connected person who plays for themselves, or -1. */
export function firstPresent({ seats }: Table, isConnected: IsConnected): number {
  return seats.findIndex(({ key, away }) => key !== null && !away && isConnected(key));
}

/** Back to waiting, with the same seats. Two players who ask at once get one rematch. */
export function rematch(table: Table, key: string): Table {
  seatOf(table, key);
  if (!table.view && table.game > 1) return table;
  if (stageOf(table) !== 'over') throw new FliperamaError(onlineProblem('not-over'));
  const seats = table.seats.map((it) => (it.away === 'clock' ? { ...it, away: null } : it));
  return findHost({ ...table, seats, game: table.game + 1, move: 0, view: null });
}

/** The names in seat order. */
export function namesAt({ seats }: Table): string[] {
  return seats.map(({ name }) => name);
}

function addSeat(table: Table, asked: string, key: string | null): Table {
  checkWaiting(table);
  if (table.seats.length === MAX_DIVERS) throw new FliperamaError(onlineProblem('table-full'));
  const name = checkNames([...namesAt(table), asked]).at(-1) as string;
  return { ...table, seats: [...table.seats, { name, key, away: null }] };
}

/** Replaces a host who is gone or away, if anyone can, and by choice with someone connected. */
function findHost(table: Table, isConnected: IsConnected = () => true): Table {
  if (table.seats[table.host]?.away === null) return table;
  const connected = firstPresent(table, isConnected);
  const host = connected >= 0 ? connected : firstPresent(table, () => true);
  return host < 0 ? table : { ...table, host };
}
