/** What stands above a daily or a challenge, and what follows a game: a result to send. */
import type { Lang } from '@fliperama/common';
import {
  boastText,
  dailyLines,
  skillOf,
  targetText,
  verdictText,
  writeDiveChallenge,
  type Challenge,
  type DailyDive,
} from '@fliperama/dive-core/internal/records';
import type { Review } from '@fliperama/dive-core/solver';
import { renderShare } from '@fliperama/element-kit/records';
import { html, nothing, type TemplateResult } from 'lit';
import { words } from './words/index.ts';

/** Says what is being played, and offers the way out. A refused challenge leaves only that. */
export function renderBanner(
  { daily, challenge, watching }: { daily?: DailyDive; challenge?: Challenge; watching: boolean },
  lang: Lang,
  on: { leave(): void; play(): void },
): TemplateResult {
  const say = words[lang];
  const title = daily
    ? say.dailyTitle(daily.day, daily.record.state.tank)
    : challenge && targetText(challenge, lang);
  const terms = daily ? (daily.counts ? say.oneTry : say.onlyPractice) : say.yourTurn;
  return html`<div class="panel banner" part="contest">
    <b>${title ?? say.nothingToPlay}</b>
    ${watching ? html`<button part="button" @click=${on.play}>${say.playThese}</button>` : title && html`<small class="muted">${terms}</small>`}
    <button part="button" @click=${on.leave}>${say.leave}</button>
  </div>`;
}

/** A finished daily: the share of best play, and the lines to paste. */
export function renderDailyResult(
  { day, review, streak }: { day: string; review: Review; streak?: number },
  lang: Lang,
  page?: string | null,
): TemplateResult {
  const say = words[lang];
  const text = dailyLines(day, review, streak, lang).join('\n');
  const link = typeof page === 'string' ? new URL(page, document.baseURI) : undefined;
  // With no date, the link is a scored try for a friend on any day and in any time zone.
  link?.searchParams.set('daily', '');
  return html`<section class="panel daily">
    <h3 aria-live="polite">${say.skill(skillOf(review))}</h3>
    ${renderShare({ lang, text, page: link?.href.replace(/daily=$/, 'daily') })}
    <small class="muted"
      >${say.legend} ${say.seeReview} ${streak === undefined ? '' : say.tomorrow}</small
    >
  </section>`;
}

/** A line that stands alone after a game. */
export function renderRemark(text: string): TemplateResult {
  return html`<section class="panel remark"><h3 aria-live="polite">${text}</h3></section>`;
}

/** A finished game as a challenge, if it can be one, under how it did against the one that it `answers`. */
export function renderChallengeOffer(
  game: Challenge | undefined,
  answers: Challenge | undefined,
  { lang, page, ...on }: { lang: Lang; page?: string | null; again(): void; watch(): void },
): TemplateResult {
  const say = words[lang];
  if (!game) return html`<section class="panel offer" role="status">${say.notFair}</section>`;
  return html`<section class="panel offer">
    <h3 aria-live="polite">
      ${answers ? verdictText(game.record.state, answers, lang) : say.sendTitle}
    </h3>
    ${answers ? html`<div class="row"><button part="button" @click=${on.again}>${say.again}</button><button part="button" @click=${on.watch}>${say.watchTheirs}</button></div>` : nothing}
    ${renderShare({ lang, text: boastText(game, lang), code: writeDiveChallenge(game), page })}
  </section>`;
}
