/** What every view says of a table: the connection, who is there, and what is being waited for. */
import { describeProblem, type Lang } from '@fliperama/common';
import { MAX_DIVERS } from '../game/sea.ts';
import { diverNames } from '../text/names.ts';
import { gameWords } from '../words/index.ts';
import type { TableClient } from './client.ts';
import type { TableState } from './protocol.ts';
import { tableWords } from './words/index.ts';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** What is wrong with the connection, or nothing while it is live. */
export function connectionText(
  { status, trouble, table, pending }: TableClient,
  lang: Lang,
): string {
  const say = tableWords[lang];
  const why = trouble && describeProblem(trouble, lang);
  if (status === 'live') return '';
  if (status === 'gone') return why ?? '';
  if (status === 'connecting') return say.connecting;
  const what = table ? [why ?? say.lost, say.reconnecting] : [why, say.retrying];
  return [...what, pending && say.moveKept].filter(Boolean).join(' ');
}

/** Each seat's name on screen. */
export function seatNames({ seats }: TableState, lang: Lang): string[] {
  return diverNames({ divers: seats }, lang);
}

/** For each seat, such remarks as `you · host` or `offline`. */
export function seatNotes(
  { seats, host, stage }: TableState,
  you: number | undefined,
  lang: Lang,
): string[] {
  const say = tableWords[lang];
  return seats.map(({ bot, connected, away }, seat) => {
    const presence = connected ? seat !== you && say.online : say.offline;
    const standIn = away && stage === 'playing' && say.standIn;
    const notes = [seat === you && say.you, seat === host && say.host, standIn || presence];
    return bot ? '' : notes.filter(Boolean).join(' · ');
  });
}

/** What someone who has nothing to choose is waiting for. */
export function waitingText(
  { table, seat, isHost, pending, away }: TableClient,
  lang: Lang,
): string {
  if (!table || table.stage === 'over') return '';
  const say = tableWords[lang];
  const names = seatNames(table, lang);
  if (!table.view) {
    if (seat === undefined) return table.seats.length < MAX_DIVERS ? say.seatFree : say.full;
    return isHost ? say.youStart : say.hostStarts(names[table.host] ?? '');
  }
  if (pending) return say.sending;
  if (away) return say.away[away];
  const name = names[table.view.seat] ?? '';
  const player = table.seats[table.view.seat];
  if (player?.away) return say.botPlaysFor(name);
  return player?.connected ? gameWords[lang].botPlaying(name) : say.waitingForReturn(name);
}

/** A length of time in the largest unit that divides it, or that there is no clock. */
export function clockText(seconds: number | null, lang: Lang): string {
  if (seconds === null) return tableWords[lang].noClock;
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? UNITS[3];
  const format = new Intl.NumberFormat(lang, { style: 'unit', unit, unitDisplay: 'long' });
  return tableWords[lang].perChoice(format.format(seconds / size));
}

/** A countdown: `0:27`, or `23:59:10`. */
export function countdownText(seconds: number): string {
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${start}:${twoDigits(seconds)}`;
}

/** Whether a link works only on the computer that serves it. */
export function isLocalLink(link: string): boolean {
  return /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/i.test(link);
}
