/** What the reports share: an elf's label, a remark on a unit and a plain table. */
import type { Lang } from '@fliperama/common';
import type { Elf } from '@fliperama/elf-army';
import { kindLabel, reasonLabel } from '@fliperama/elf-army/internal';
import { html, nothing, type TemplateResult } from 'lit';
import { kindClass } from './art.ts';

/** An elf's name and kind. */
export function elfLabel(elf: Elf, lang: Lang): TemplateResult {
  return html`<b>${elf.name}</b>
    <span class="kind ${kindClass(elf)}">${kindLabel(elf.kind, lang)}</span>`;
}

/** Why a unit did not shoot, or stopped, if there is a reason. */
export function note(reason: string | undefined, lang: Lang): unknown {
  return reason ? html`<em>${reasonLabel(reason, lang)}</em>` : nothing;
}

/** A table with a title over each column. Each of `rows` is one row's cells, as `total` is. */
export function renderTable(
  titles: readonly string[],
  rows: readonly unknown[],
  total?: TemplateResult,
): TemplateResult {
  return html`<table>
    <thead>
      <tr>
        ${titles.map((title) => html`<th scope="col">${title}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (cells) =>
          html`<tr>
            ${cells}
          </tr>`,
      )}
    </tbody>
    ${
      total &&
      html`<tfoot>
        <tr>
          ${total}
        </tr>
      </tfoot>`
    }
  </table>`;
}
