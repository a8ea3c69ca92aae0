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
    <p><b>${title}</b> <small class="muted">${title && !watching ? terms : ''}</small></p>
    ${watching ? html`<button part="button" @click=${on.play}>${say.playThese}</button>` : nothing}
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
  link?.searchParams.set('daily', day);
  return html`<section class="panel daily">
    <h3 role="status">${say.skill(skillOf(review))}</h3>
    ${renderShare({ lang, text, page: link?.href })}
    <small class="muted"
      >${say.legend} ${say.seeReview} ${streak === undefined ? '' : say.tomorrow}</small
    >
  </section>`;
}

/** A finished game as a challenge, if it can be one, under how it did against the one that it `answers`. */
export function renderChallengeOffer(
  game: Challenge | undefined,
  answers: Challenge | undefined,
  { lang, page, watch }: { lang: Lang; page?: string | null; watch(): void },
): TemplateResult {
  const say = words[lang];
  if (!game) return html`<section class="panel offer" role="status">${say.notFair}</section>`;
  return html`<section class="panel offer">
    <h3 role="status">
      ${answers ? verdictText(game.record.state, answers, lang) : say.sendTitle}
    </h3>
    ${renderShare({ lang, text: boastText(game, lang), code: writeDiveChallenge(game), page })}
    ${answers ? html`<button part="button" @click=${watch}>${say.watchTheirs}</button>` : nothing}
  </section>`;
}
