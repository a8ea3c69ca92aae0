/** The plain table of the reports. */
import { html, type TemplateResult } from 'lit';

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
