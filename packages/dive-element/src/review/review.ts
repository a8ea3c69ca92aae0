/** The review of a solo game: where its score came from, and what each decision cost. */
import type { Lang } from '@fliperama/common';
import { decisionText, pointsText, positionText, sumText } from '@fliperama/dive-core/internal';
import type { Decision, Review } from '@fliperama/dive-core/solver';
import { html, type TemplateResult } from 'lit';
import { reviewWords } from '../words/index.ts';
import { renderChart } from './chart.ts';

const MISTAKES_SHOWN = 3;

/** The whole panel. It needs the shared theme and `reviewStyles`, and exposes the parts `review` and `chart`. */
export function renderReview(review: Review, lang: Lang): TemplateResult {
  const say = reviewWords[lang];
  const { decisions } = review;
  const mistakes = decisions.filter(({ loss }) => loss > 0).sort((a, b) => b.loss - a.loss);
  const sum = sumText(review, lang);
  const term = (name: string, label: string, text: string): TemplateResult =>
    html`<div class=${name}>
      <dt>${label}</dt>
      <dd>${text}</dd>
    </div>`;
  return html`<section class="panel review" part="review">
    <h3>${say.review}</h3>
    <dl>
      ${term('start', say.atStart, sum.atStart)}${term('luck', say.luck, sum.luck)}
      ${term('mistake', say.mistakes, sum.mistakes)}
      ${term('sum', review.over ? say.score : say.expectedNow, sum.score)}
    </dl>
    ${renderChart(review, lang)}
    <p>
      ${say.verdict(mistakes.length, decisions.length)}
      ${mistakes.length > MISTAKES_SHOWN ? say.costliest : ''}
    </p>
    ${mistakes.length > 0 ? renderDecisions(mistakes.slice(0, MISTAKES_SHOWN), lang) : ''}
    <details>
      <summary>${say.allDecisions(decisions.length)}</summary>
      ${renderDecisions(decisions, lang)}
    </details>
  </section>`;
}

function renderDecisions(decisions: readonly Decision[], lang: Lang): TemplateResult {
  const say = reviewWords[lang];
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
