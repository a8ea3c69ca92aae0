/** The last wave's report, and the tables of what is left. */
import { describeProblem, type Lang } from '@fliperama/common';
import { formatNumber } from '@fliperama/common/internal';
import type { Dwarf, Elf, WaveReport } from '@fliperama/elf-army';
import {
  explainWaveWith as explainWave,
  formatLife,
  strategyLabel,
  wordFor,
  words,
  type Words,
} from '@fliperama/elf-army/internal';
import { html, nothing, type TemplateResult } from 'lit';
import { lifeBar } from './art.ts';
import type { Forces } from './forces.ts';
import type { Pager } from './pager.ts';
import { renderTable } from './table.ts';

/** The strategy's arithmetic, who shot, and who sat out and why. Only `done` volleys tell how they went. */
export function renderReport(
  report: WaveReport,
  wave: number,
  done: number,
  pager: Pager,
  lang: Lang,
): TemplateResult {
  const say = words[lang];
  const { volleys, satOut } = report;
  const shooters = pager
    .rows('order', volleys)
    .map(({ elf, shots, wasted, kills, stopped }, turn) => {
      if (turn >= done) return html`<li>${elfLabel(elf, say)}</li>`;
      const facts = [say.arrows(shots), kills && say.kills(kills), wasted && say.wasted(wasted)];
      return html`<li>
        ${elfLabel(elf, say)} <span class="muted">${facts.filter(Boolean).join(' · ')}</span>
        ${note(stopped, say)}
      </li>`;
    });
  const others = pager
    .rows('satOut', satOut)
    .map(({ elf, reason }) => html`<li>${elfLabel(elf, say)} ${note(reason, say)}</li>`);
  const nobody = html`<p class="muted">${say.nobody}</p>`;
  return html`<div class="panel report" part="report">
    <h2>${say.wave(wave)} · ${strategyLabel({ ...report, name: report.strategy }, lang)}</h2>
    <p>${explainWave(report, say)}</p>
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

/** Every unit's values. */
export function renderLeft(
  { army, horde }: Forces,
  wave: number,
  pager: Pager,
  lang: Lang,
): TemplateResult {
  const say = words[lang];
  const { columns } = say;
  const life = (unit: Elf | Dwarf): TemplateResult =>
    html`<td>
      <span class="life">${lifeBar(unit)}<span>${formatLife(unit, lang)}</span></span>
    </td>`;
  const table = <Unit>(
    list: string,
    units: readonly Unit[],
    titles: readonly string[],
    cells: (unit: Unit) => TemplateResult,
  ): TemplateResult =>
    html`<div class=${list}>
      ${renderTable(titles, pager.rows(list, units).map(cells))} ${pager.button(list, units, say)}
    </div>`;

  return html`<div class="panel report" part="left">
    <h2>${wave > 0 ? say.left : say.sides}</h2>
    <div class="pair">
      ${table(
        'elves',
        army.elves,
        [columns.elf, columns.life, columns.arrows, columns.experience],
        (elf) =>
          html`<th scope="row">${elfLabel(elf, say)} ${note(elf.alive ? '' : 'dead', say)}</th>
            ${life(elf)}
            <td>${formatNumber(elf.arrows, lang)}</td>
            <td>${formatNumber(elf.experience, lang)}</td>`,
      )}
      ${table(
        'dwarves',
        horde.dwarves,
        [columns.dwarf, columns.life],
        (dwarf) =>
          html`<th scope="row"><b>${dwarf.name}</b> ${note(dwarf.alive ? '' : say.fallen, say)}</th>
            ${life(dwarf)}`,
      )}
    </div>
    <p class="muted">${say.key}</p>
  </div>`;
}

/** What the rosters' files warned of, if anything. */
export function renderWarnings({ warnings }: Forces, pager: Pager, lang: Lang): unknown {
  const all = Object.values(warnings).flatMap((side) => side ?? []);
  if (all.length === 0) return nothing;
  return html`<div class="panel muted warnings">
    ${pager.rows('warnings', all).map((it) => html`<p>⚠ ${describeProblem(it, lang)}</p>`)}
    ${pager.button('warnings', all, words[lang])}
  </div>`;
}

function elfLabel(elf: Elf, say: Words): TemplateResult {
  return html`<b>${elf.name}</b>
    <span class="kind ${elf.nocturnal ? 'night' : 'green'}">${wordFor(say.kinds, elf.kind)}</span>`;
}

function note(reason: string | undefined, say: Words): unknown {
  return reason ? html`<em>${wordFor(say.reasons, reason)}</em>` : nothing;
}
