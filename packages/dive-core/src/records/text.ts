/** Dailies, challenges and records in words, for the page and the terminal alike. */
import type { Lang } from '@fliperama/common';
import type { GameRecord } from '@fliperama/common/records';
import type { Review } from '../coach/review.ts';
import { RULES, type DiveView } from '../game/state.ts';
import { pointsText, sumText } from '../text/coach.ts';
import { botName } from '../text/names.ts';
import { gameWords } from '../words/index.ts';
import { personOf, type Challenge } from './challenge.ts';
import { DAILY, skillOf } from './results.ts';
import { recordWords } from './words/index.ts';

/** A turn that loses this many points is a blunder. */
const BLUNDER = 1;
const SQUARES_IN_A_ROW = 10;
const MOST_SQUARES = 40;

/** A daily's result, to paste to a friend. It has a square for each turn, and gives no move away. */
export function dailyLines(
  day: string,
  review: Review,
  streak: number | undefined,
  lang: Lang,
): string[] {
  const say = recordWords[lang];
  const { atStart, luck } = sumText(review, lang);
  const losses = new Map<number, number>();
  for (const { turn, loss } of review.decisions) losses.set(turn, (losses.get(turn) ?? 0) + loss);
  const squares = [...losses.values()].map((loss) =>
    loss >= BLUNDER ? '🟥' : loss > 0 ? '🟨' : '🟦',
  );
  const shown = squares.splice(0, MOST_SQUARES);
  const rows: string[] = [];
  while (shown.length > 0) rows.push(shown.splice(0, SQUARES_IN_A_ROW).join(''));
  return [
    say.dailyResult(day, skillOf(review)),
    ...rows.slice(0, -1),
    `${rows.at(-1)}${squares.length > 0 ? '…' : ''}`,
    say.againstBest(review.mistakes > 0 ? pointsText(review.mistakes, lang) : undefined, atStart),
    [
      gameWords[lang].points(review.score),
      say.luck(luck.replace(' ', '')),
      streak === undefined ? say.practice : say.streak(streak),
    ].join(' · '),
  ];
}

/** So many points, with a remark if hints or undo are known to have earned them. */
function earnedText(points: number, helped: boolean | undefined, lang: Lang): string {
  return gameWords[lang].points(points) + (helped ? ` (${recordWords[lang].helped})` : '');
}

/** What a player says to a friend. */
export function boastText({ record, helped }: Challenge, lang: Lang): string {
  return recordWords[lang].boast(earnedText(personOf(record.state).score, helped, lang));
}

/** The score that a challenge sets. It holds the challenger's own text, a name. */
export function targetText({ record, helped }: Challenge, lang: Lang): string {
  const { name, score } = personOf(record.state);
  return recordWords[lang].target(name, earnedText(score, helped, lang));
}

/** How a finished game did against a challenge. */
export function verdictText(own: DiveView, { record }: Challenge, lang: Lang): string {
  const { name, score } = personOf(record.state);
  return recordWords[lang].verdict(name, personOf(own).score, score);
}

/** The heading of a mode's best scores. */
export function modeText(mode: string, lang: Lang): string {
  const say = recordWords[lang];
  const [name, air = '', bots = ''] = mode.split(':');
  const rules = RULES.find((each) => each === name);
  if (!rules) return mode === DAILY ? say.dailies : mode;
  const rivals = bots
    ? say.against(
        bots
          .split(',')
          .map((bot) => botName(bot, lang))
          .join(', '),
      )
    : say.solo;
  return [gameWords[lang].ruleNames[rules], rivals, say.air(air)].join(' · ');
}

/** A record's score. */
export function scoreText({ mode, score = 0, figures }: GameRecord, lang: Lang): string {
  return mode === DAILY ? `${score}%` : earnedText(score, !!figures?.helped, lang);
}

/** The trend in a sentence: the average cost of mistakes, in its earlier half and its later. */
export function trendText(trend: readonly number[], lang: Lang): string {
  const mean = (part: readonly number[]): string =>
    pointsText(part.reduce((sum, each) => sum + each, 0) / part.length, lang);
  const half = Math.floor(trend.length / 2);
  const say = recordWords[lang];
  return half > 0
    ? say.trend(trend.length, mean(trend.slice(0, half)), mean(trend.slice(half)))
    : say.firstOfTrend(mean(trend));
}
