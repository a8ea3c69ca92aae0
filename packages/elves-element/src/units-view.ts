/** The tables of what is left on both sides. */
import { formatNumber, type Lang } from '@fliperama/common';
import type { Dwarf, Elf } from '@fliperama/elf-army';
import { formatLife, kindNames, kindWords } from '@fliperama/elf-army/internal';
import { html, type TemplateResult } from 'lit';
import { lifeBar } from './art.ts';
import type { Forces } from './forces.ts';
import type { Pager } from './pager.ts';
import { elfLabel, note, renderTable } from './report-parts.ts';
import { words } from './words/index.ts';

/** Every unit's values. */
export function renderUnits(
  { army, horde }: Forces,
  wave: number,
  pager: Pager,
  lang: Lang,
): TemplateResult {
  const say = words[lang];
  const { columns } = say;
  const legend = kindNames().map((name) => kindWords[lang][name].legend);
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
          html`<th scope="row">${elfLabel(elf, lang)} ${note(elf.alive ? '' : 'dead', lang)}</th>
            ${life(elf)}
            <td>${formatNumber(elf.arrows, lang)}</td>
            <td>${formatNumber(elf.experience, lang)}</td>`,
      )}
      ${table(
        'dwarves',
        horde.dwarves,
        [columns.dwarf, columns.life],
        (dwarf) =>
          html`<th scope="row">
              <b>${dwarf.name}</b> ${note(dwarf.alive ? '' : say.fallen, lang)}
            </th>
            ${life(dwarf)}`,
      )}
    </div>
    <p class="muted">${legend.join(' ')}</p>
  </div>`;
}
