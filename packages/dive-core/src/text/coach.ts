/** Hints and reviews as text. */
import { formatNumber, type Lang } from '@fliperama/common';
import type { Decision, Review } from '../coach/review.ts';
import type { Hint } from '../solver/hints.ts';
import type { Position } from '../solver/position.ts';
import { coachWords, gameWords } from '../words/index.ts';

/** Points with two decimals, so that columns line up. A small loss never shows as none. */
export function pointsText(value: number, lang: Lang, signed = false): string {
  const size = Math.abs(value);
  const text = Math.max(size, size > 1e-9 ? 0.01 : 0).toLocaleString(lang, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  if (size > 1e-9 && size < 0.005 && !signed) return `<${text}`;
  return signed ? `${value < -1e-9 ? '−' : '+'} ${text}` : text;
}

/** The terms of a review's sum, with their signs. Luck takes up the rounding, so they add up as shown. */
export function sumText(
  { atStart, mistakes, score }: Review,
  lang: Lang,
): Record<'atStart' | 'luck' | 'mistakes' | 'score', string> {
  const round = (value: number): number => Math.round(100 * value) / 100;
  return {
    atStart: pointsText(round(atStart), lang),
    luck: pointsText(round(score) - round(atStart) + round(mistakes), lang, true),
    mistakes: `− ${pointsText(round(mistakes), lang)}`,
    score: `= ${pointsText(round(score), lang)}`,
  };
}

/** A share as a percentage. Only a certainty shows as 0% or 100%. */
export function percentText(share: number, lang: Lang, digits = 0): string {
  const step = 10 ** -digits;
  const text = (percent: number): string => `${formatNumber(percent, lang, digits)}%`;
  if (share > 0 && 100 * share < step) return `<${text(step)}`;
  if (share < 1 - 1e-12 && 100 * share > 100 - step) return `>${text(100 - step)}`;
  return text(100 * share);
}

/** What a choice is worth, in a few words: `21.40 on average · 93% home`. */
export function hintText({ expectedScore, survival, winChance }: Hint, lang: Lang): string {
  const say = coachWords[lang];
  const lead =
    winChance === undefined
      ? say.average(pointsText(expectedScore, lang))
      : say.wins(percentText(winChance, lang));
  return `${lead} · ${say.home(percentText(survival, lang))}`;
}

/** A position in a few words: `depth 14, air 18, carrying 5+7, found 6`. */
export function positionText(at: Position & { readonly find?: number }, lang: Lang): string {
  const say = gameWords[lang];
  const coach = coachWords[lang];
  return [
    say.depth(at.depth),
    `${say.air.toLowerCase()} ${at.air}`,
    at.cargo.length > 0 ? coach.carrying(at.cargo.join('+')) : say.empty,
    ...(at.returning ? [say.status.returning] : []),
    ...(at.find === undefined ? [] : [coach.found(at.find)]),
  ].join(', ');
}

/** What was chosen and what was best, as their buttons say it. */
export function decisionText(
  { cargo, chosen, best }: Decision,
  lang: Lang,
): Record<'chosen' | 'best', string> {
  const label = (action: Decision['best']): string =>
    gameWords[lang].label(action.type, 'index' in action ? cargo[action.index] : undefined);
  return { chosen: label(chosen), best: label(best) };
}
