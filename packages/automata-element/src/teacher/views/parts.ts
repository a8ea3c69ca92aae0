/** Small templates that the teacher's views share. */
import { describeProblem, type Problem } from '@fliperama/common';
import { html, nothing, type TemplateResult } from 'lit';
import type { TeacherController } from '../controller.ts';

const MOST_LISTED = 100;

/** A button. What its work throws is shown. */
export function action(
  controller: TeacherController,
  label: string,
  work: () => unknown,
  { primary = false, disabled = false } = {},
): TemplateResult {
  return html`<button
    class=${primary ? 'primary' : nothing}
    ?disabled=${disabled}
    @click=${() => controller.listener.attempt(work)}
  >
    ${label}
  </button>`;
}

/** Problems, which a screen reader says as they come. */
export function problemList(
  controller: TeacherController,
  problems: readonly Problem[],
  look = 'bad',
): TemplateResult {
  return html`<div role="status" class=${look}>
    ${problems.slice(0, MOST_LISTED).map((it) => html`<p>${describeProblem(it, controller.lang)}</p>`)}
  </div>`;
}

/** A list under a heading with its length, or nothing if it is empty. A long one starts folded. */
export function foldedList<Item>(
  title: string,
  items: readonly Item[],
  render: (item: Item) => unknown,
): unknown {
  if (items.length === 0) return nothing;
  return html`<details ?open=${items.length <= 10}>
    <summary>${title} (${items.length})</summary>
    <ul>
      ${items.map((item) => html`<li>${render(item)}</li>`)}
    </ul>
  </details>`;
}
