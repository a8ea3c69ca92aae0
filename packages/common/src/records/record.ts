/** The record of one game, and its stored form. */
import * as v from 'valibot';
import { checkJson } from '../json/check.ts';
import { parseJson } from '../json/parse.ts';
import { FliperamaError, defineProblems } from '../problem.ts';
import { MEGABYTE, type Source } from '../text.ts';
import { recordProblems } from '../words/index.ts';

/** The largest stored record. */
export const MAX_RECORD_BYTES = MEGABYTE;

const VERSION = 1;
const ISO_TIME = /^.{10}[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

/** Makes the problems of records. */
export const problem = defineProblems(recordProblems);

/** One game that somebody played. */
export interface GameRecord {
  /** Letters, digits and dashes, so that it can name a file. */
  readonly id: string;
  readonly game: string;
  /** Only scores of one mode compare. */
  readonly mode: string;
  /** When it was first stored, as an ISO time in UTC. */
  readonly at: string;
  /** The day, if it is a daily's try. */
  readonly day?: string;
  /** Higher is better. A game that is not over has none. */
  readonly score?: number;
  /** What else the game counts, such as stars or mistakes. */
  readonly figures?: Readonly<Record<string, number>>;
  /** Its moves, as a challenge code. */
  readonly replay?: string;
}

/** Whether a text is a day of the calendar. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** Reads a stored record. One from a newer release is refused. */
export function parseRecord(source: Source): GameRecord {
  const document = parseJson(source, MAX_RECORD_BYTES);
  const { version } = Object(document.value) as { version?: unknown };
  if (typeof version === 'number' && version > VERSION) {
    throw new FliperamaError(problem('newer-record', version));
  }
  checkJson(document, v.object({ version: v.literal(VERSION) }));
  const number = v.pipe(v.number(), v.finite());
  const record = checkJson(
    document,
    v.object({
      id: v.string(),
      game: v.string(),
      mode: v.string(),
      at: v.string(),
      day: v.optional(v.string()),
      score: v.optional(number),
      figures: v.optional(v.record(v.string(), number)),
      replay: v.optional(v.string()),
    }),
  );
  const at =
    ISO_TIME.test(record.at) && isDay(record.at.slice(0, 10)) && new Date(record.at).toJSON();
  const sound = {
    id: /^[a-z\d-]{1,80}$/.test(record.id),
    at,
    day: record.day === undefined || isDay(record.day),
  };
  for (const [key, isSound] of Object.entries(sound)) {
    if (!isSound) throw new FliperamaError(problem('bad-record', key, document.placeOf([key])));
  }
  return { ...record, at: at as string };
}

/** A record as it is stored. */
export function writeRecord(record: GameRecord): string {
  const { id, game, mode, at, day, score, figures, replay } = record;
  return `${JSON.stringify({ version: VERSION, id, game, mode, at, day, score, figures, replay })}\n`;
}
