/** The tables of what is left on both sides. */
import { formatNumber, type Lang } from '@fliperama/common';
import type { Dwarf, Elf } from '@fliperama/elf-army';
import { formatLife, words } from '@fliperama/elf-army/internal';
import { html, type TemplateResult } from 'lit';
import { lifeBar } from './art.ts';
import type { Forces } from './forces.ts';
import { elfLabel, note } from './labels.ts';
import type { Pager } from './pager.ts';
import { renderTable } from './table.ts';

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
