/** A campaign: why it stopped, charts of what each wave left, and the same as a table. */
import { formatNumber, type Lang } from '@fliperama/common';
import type { CampaignReport, Strength } from '@fliperama/elf-army';
import { explainCampaign } from '@fliperama/elf-army/words';
import { html, type TemplateResult } from 'lit';
import type { Pager } from './pager.ts';
import { renderTable } from './report-parts.ts';
import { plannerWords, words } from './words/index.ts';

const MAX_POINTS = 200;
const CHARTS = ['hordeLife', 'standingDwarves', 'ableElves'] as const;
const SPENT = ['shots', 'wasted', 'kills'] as const;

/** The campaign's course. Its waves are numbered on from the `fought` ones before it. */
export function renderCampaign(
  report: CampaignReport,
  fought: number,
  pager: Pager,
  lang: Lang,
): TemplateResult {
  const say = plannerWords[lang];
  const { start, waves, totals } = report;
  const n = (value: number): string => formatNumber(value, lang, 1);
  const titles = [
    say.wave,
    ...SPENT.map((key) => words[lang].columns[key]),
    ...CHARTS.map((key) => say.strength[key]),
  ];

  const chart = (key: keyof Strength, index: number): TemplateResult => {
    const from = start[key];
    const to = (waves.at(-1) ?? start)[key];
    const steps = Math.max(1, Math.min(waves.length, MAX_POINTS));
    const points = Array.from({ length: steps + 1 }, (_, step) => {
      const wave = waves[Math.round((step * waves.length) / steps) - 1] ?? start;
      return `${(100 * step) / steps} ${100 - (100 * wave[key]) / (from || 1)}`;
    });
    const line = `M${points.join('L')}`;
    return html`<div class="panel series-${index}">
      <p class="ends"><b>${say.strength[key]}</b><span>${n(from)} → ${n(to)}</span></p>
      <svg
        class="line"
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label=${say.chart(say.strength[key], from, to)}
      >
        <path d="${line}V100H0z" opacity=".2" stroke="none" />
        <path d=${line} fill="none" />
        <path d=${steps <= 30 ? `M${points.join('h0M')}h0` : ''} stroke-width="9" />
      </svg>
      <p class="ends muted">
        <span>${fought > 0 ? `${say.wave} ${n(fought)}` : say.start}</span
        ><span>${say.wave} ${n(fought + waves.length)}</span>
      </p>
    </div>`;
  };

  const cells = (wave: (typeof waves)[number]): TemplateResult =>
    html`<th scope="row">${n(fought + wave.wave)}</th>
      ${[...SPENT, ...CHARTS].map((key) => html`<td>${n(wave[key])}</td>`)}`;

  const total = html`<th scope="row">${say.total}</th>
    ${SPENT.map((key) => html`<td>${n(totals[key])}</td>`)}
    <td colspan=${CHARTS.length}></td>`;

  return html`<p class="verdict">${explainCampaign(report, lang, fought)}</p>
    <div class="charts" part="charts">${CHARTS.map(chart)}</div>
    <div class="panel waves" role="group" aria-label=${words[lang].tabs.campaign} tabindex="0">
      ${renderTable(titles, pager.rows('waves', waves).map(cells), total)}
      ${pager.button('waves', waves, words[lang])}
    </div>`;
}
