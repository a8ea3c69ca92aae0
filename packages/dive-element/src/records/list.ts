/** The records: the streak, the trend of mistakes, the best scores, and a box for a friend's challenge. */
import { describeProblem, type Lang } from '@fliperama/common';
import { streakOf, type Records } from '@fliperama/common/records';
import { pointsText } from '@fliperama/dive-core/internal';
import {
  bestByMode,
  mistakeTrend,
  modeText,
  scoreText,
  trendText,
} from '@fliperama/dive-core/internal/records';
import { renderBestScores, renderOpenChallenge } from '@fliperama/element-kit/records';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { words } from './words/index.ts';

/** In pixels. Widths are percentages, so that text keeps its size on any screen. */
const HEIGHT = 84;
const TALLEST = 64;
const FEWEST_PLACES = 10;

/** The whole panel. A damaged record is named in it. */
export function renderRecords(
  { records, problems }: ReturnType<Records['read']> = { records: [], problems: [] },
  today: string,
  lang: Lang,
  on: { watch(code: string): void; accept(text: string): void; fail(error: unknown): void },
): TemplateResult {
  const say = words[lang];
  const streak = streakOf(records, today);
  const trend = mistakeTrend(records);
  const modes = bestByMode(records).map(
    ([mode, best]) =>
      html`<div>
        <h4>${modeText(mode, lang)}</h4>
        ${renderBestScores(lang, best, { describe: (it) => scoreText(it, lang), watch: on.watch })}
      </div>`,
  );
  return html`<section class="panel list">
    <h3>${say.recordsTitle}${streak > 0 ? ` · ${say.streak(streak)}` : ''}</h3>
    ${problems.map((problem) => html`<p class="error">${describeProblem(problem, lang)}</p>`)}
    <div class="columns">
      ${trend.length > 0 ? renderTrend(trend, lang) : nothing}
      ${modes.length > 0 ? modes : renderBestScores(lang, [], on)}
    </div>
    ${renderOpenChallenge(lang, on.accept, on.fail)}
  </section>`;
}

/** A bar for each dive, with the figures of the worst and the last. One with no mistake is a green dash. */
function renderTrend(trend: readonly number[], lang: Lang): TemplateResult {
  const worst = trend.indexOf(Math.max(...trend));
  const width = 100 / Math.max(FEWEST_PLACES, trend.length + 2);
  const bar = (lost: number, at: number): TemplateResult => {
    const height = 3 + (TALLEST * lost) / Math.max(1, ...trend);
    const labelled = at === trend.length - 1 || (at === worst && at < trend.length - 3);
    return svg`<rect class=${lost > 0 ? 'lost' : 'sound'} x="${(at + 0.6) * width}%" width="${0.8 * width}%"
        y=${HEIGHT - height} height=${height} rx="2"><title>${pointsText(lost, lang)}</title></rect>
      <text x="${(at + 0.6) * width}%" y=${HEIGHT - height - 4}>${labelled ? pointsText(lost, lang) : ''}</text>`;
  };
  const values = trend.map((lost) => pointsText(lost, lang)).join('; ');
  return html`<div>
    <h4>${words[lang].trendTitle}</h4>
    <svg role="img" aria-label=${values} width="100%" height=${HEIGHT}>${trend.map(bar)}</svg>
    <small class="muted">${trendText(trend, lang)}</small>
  </div>`;
}
