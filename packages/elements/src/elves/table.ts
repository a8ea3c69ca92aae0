/** The plain table of the reports. */
import { html, type TemplateResult } from 'lit';

/** A table with a title over each column. Each of `rows` is one row's cells. */
export function renderTable(titles: readonly string[], rows: readonly unknown[]): TemplateResult {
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
  </table>`;
}
