/** The comparison: the verdict in words, and a bar chart for each measure. */
import { formatNumber, type Lang } from '@fliperama/common';
import type { Measure, Trial } from '@fliperama/elf-army';
import { measures, strategyLabel } from '@fliperama/elf-army/internal';
import { explainComparison } from '@fliperama/elf-army/words';
import { html, nothing, type TemplateResult } from 'lit';
import { bar } from './art.ts';
import { plannerWords } from './words/index.ts';

const COLOURS = 4;

/** Each chart is a table with a bar in every row, so it needs no other text alternative. */
export function renderComparison(trials: readonly Trial[], lang: Lang): TemplateResult {
  const say = plannerWords[lang];
  const chart = (measure: Measure): TemplateResult => {
    const most = Math.max(...trials.map((trial) => trial[measure])) || 1;
    const row = (trial: Trial, index: number): TemplateResult =>
      html`<tr>
        <th scope="row">
          ${strategyLabel(trial, lang)}${bar(trial[measure] / most, `series-${index % COLOURS}`)}
        </th>
        <td>
          ${
            trial.bestAt.includes(measure)
              ? html`<span class="best" role="img" aria-label=${say.best} title=${say.best}
                  >★</span
                >`
              : nothing
          }
          ${trial.refusal ? html`<em>${say.refused}</em>` : formatNumber(trial[measure], lang, 1)}
        </td>
      </tr>`;
    return html`<div class="panel">
      <table>
        <caption>
          ${say.measures[measure]}
        </caption>
        ${trials.map(row)}
      </table>
    </div>`;
  };
  return html`<ul class="verdict">
      ${explainComparison(trials, lang).map((sentence) => html`<li>${sentence}</li>`)}
    </ul>
    <div class="charts comparison" part="charts">${measures.map(chart)}</div>`;
}
