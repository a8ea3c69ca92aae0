/** The daily game. A day is written `2026-12-25`, and turns at the player's own midnight. */
import { FliperamaError, defineProblems } from '../problem.ts';
import { deriveSeed } from '../random.ts';
import { dayProblems } from '../words/index.ts';
import { isDay, type GameRecord } from './record.ts';

const problem = defineProblems(dayProblems);
const MS_PER_DAY = 86_400_000;

/** The day of a moment, in the machine's time zone. */
export function dayOf(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toJSON().slice(0, 10);
}

/** Returns the text if it is a day, and refuses it if not. */
export function checkDay(text: string): string {
  if (!isDay(text)) throw new FliperamaError(problem('bad-date', text));
  return text;
}

/** Days since the first of January 1970. */
function dayNumber(day: string): number {
  return Date.parse(checkDay(day)) / MS_PER_DAY;
}

/** The seed that everyone has for a game on a day. It is the same in every release. */
export function dailySeed(game: string, day: string): number {
  return Array.from(game, (letter) => letter.charCodeAt(0)).reduce(deriveSeed, dayNumber(day));
}

/** The one try that counts on a day, finished or not: the first that was begun. */
export function dailyTry(records: readonly GameRecord[], day: string): GameRecord | undefined {
  return records.find((record) => record.day === day);
}

/** How many days in a row have a finished try, up to today. Until today's is played, up to yesterday. */
export function streakOf(records: readonly GameRecord[], today: string): number {
  const played = new Set(
    records.flatMap(({ day, score }) => (day && score !== undefined ? [dayNumber(day)] : [])),
  );
  const last = played.has(dayNumber(today)) ? dayNumber(today) : dayNumber(today) - 1;
  let streak = 0;
  while (played.has(last - streak)) streak++;
  return streak;
}
