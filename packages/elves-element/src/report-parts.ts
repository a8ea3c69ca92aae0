/** What the reports share: an elf's label, a remark on a unit, a plain table and the warnings. */
import { describeProblem, type Lang } from '@fliperama/common';
import type { Elf } from '@fliperama/elf-army';
import { kindLabel, reasonLabel } from '@fliperama/elf-army/internal';
import { html, nothing, type TemplateResult } from 'lit';
import { kindClass } from './art.ts';
import type { Forces } from './forces.ts';
import type { Pager } from './pager.ts';
import { words } from './words/index.ts';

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

/** The warnings of both sides, if there are any. */
export function renderWarnings({ warnings }: Forces, pager: Pager, lang: Lang): unknown {
  const all = Object.values(warnings).flatMap((side) => side ?? []);
  if (all.length === 0) return nothing;
  return html`<div class="panel muted warnings">
    ${pager.rows('warnings', all).map((it) => html`<p>⚠ ${describeProblem(it, lang)}</p>`)}
    ${pager.button('warnings', all, words[lang])}
  </div>`;
}
