/** The review of a solo game: where its score came from, and what each decision cost. */
import type { Lang } from '@fliperama/common';
import type { Decision, Review } from '@fliperama/dive-core/solver';
import { coachWords, decisionText, pointsText, positionText } from '@fliperama/dive-core/words';
import { html, type TemplateResult } from 'lit';
import { renderChart } from './chart.ts';

/** The whole panel. It needs the shared theme and `reviewStyles`, and exposes the parts `review` and `chart`. */
export function renderReview(review: Review, lang: Lang): TemplateResult {
  const say = coachWords[lang];
  const { decisions } = review;
  const mistakes = decisions.filter(({ loss }) => loss > 0);
  const term = (name: string, label: string, text: string): TemplateResult =>
    html`<div class=${name}>
      <dt>${label}</dt>
      <dd>${text}</dd>
    </div>`;
  return html`<section class="panel review" part="review">
    <h3>${say.review}</h3>
    <dl>
      ${term('start', say.atStart, pointsText(review.atStart, lang))}
      ${term('luck', say.luck, pointsText(review.luck, lang, true))}
      ${term('mistake', say.mistakes, `− ${pointsText(review.mistakes, lang)}`)}
      ${term('sum', review.over ? say.score : say.expectedNow, `= ${pointsText(review.score, lang)}`)}
    </dl>
    ${renderChart(review, lang)}
    <p>${say.verdict(mistakes.length, decisions.length)}</p>
    ${mistakes.length > 0 ? renderDecisions(mistakes, lang) : ''}
    <details>
      <summary>${say.allDecisions(decisions.length)}</summary>
      ${renderDecisions(decisions, lang)}
    </details>
  </section>`;
}

function renderDecisions(decisions: readonly Decision[], lang: Lang): TemplateResult {
  const say = coachWords[lang];
  const item = (decision: Decision): TemplateResult => {
    const { chosen, best } = decisionText(decision, lang);
    const { turn, loss } = decision;
    return html`<li>
      <span>
        <b>${chosen}</b>${loss > 0 ? ` · ${say.best}: ${best}` : ''}
        <small class="muted">${say.turn} ${turn}: ${positionText(decision, lang)}</small>
      </span>
      <b class=${loss > 0 ? 'mistake' : 'sound'}>
        ${loss > 0 ? `− ${pointsText(loss, lang)}` : `✓ ${say.best}`}
      </b>
    </li>`;
  };
  return html`<ol>
    ${decisions.map(item)}
  </ol>`;
}
