/** The last wave's report. */
import type { Lang } from '@fliperama/common';
import type { WaveReport } from '@fliperama/elf-army';
import { strategyLabel } from '@fliperama/elf-army/internal';
import { explainWave } from '@fliperama/elf-army/words';
import { html, type TemplateResult } from 'lit';
import type { Pager } from './pager.ts';
import { elfLabel, note } from './report-parts.ts';
import { reportWords, words } from './words/index.ts';

/** The strategy's arithmetic, who shot, and who sat out and why. Only `done` volleys tell how they went. */
export function renderReport(
  report: WaveReport,
  wave: number,
  done: number,
  pager: Pager,
  lang: Lang,
): TemplateResult {
  const say = { ...words[lang], ...reportWords[lang] };
  const { volleys, satOut } = report;
  const shooters = pager
    .rows('order', volleys)
    .map(({ elf, shots, wasted, kills, stopped }, turn) => {
      if (turn >= done) return html`<li>${elfLabel(elf, lang)}</li>`;
      const facts = [say.arrows(shots), kills && say.kills(kills), wasted && say.wasted(wasted)];
      return html`<li>
        ${elfLabel(elf, lang)} <span class="muted">${facts.filter(Boolean).join(' · ')}</span>
        ${note(stopped, lang)}
      </li>`;
    });
  const others = pager
    .rows('satOut', satOut)
    .map(({ elf, reason }) => html`<li>${elfLabel(elf, lang)} ${note(reason, lang)}</li>`);
  const nobody = html`<p class="muted">${say.nobody}</p>`;
  return html`<div class="panel report" part="report">
    <h2>${say.wave(wave)} · ${strategyLabel({ ...report, name: report.strategy }, lang)}</h2>
    <p>${explainWave(report, lang)}</p>
    <div class="pair">
      <div class="order">
        <h3>${say.order}</h3>
        ${
          volleys.length > 0
            ? html`<ol>
                ${shooters}
              </ol>`
            : nobody
        }
        ${pager.button('order', volleys, say)}
      </div>
      <div class="sat-out">
        <h3>${say.satOut}</h3>
        ${
          satOut.length > 0
            ? html`<ul>
                ${others}
              </ul>`
            : nobody
        }
        ${pager.button('satOut', satOut, say)}
      </div>
    </div>
  </div>`;
}
