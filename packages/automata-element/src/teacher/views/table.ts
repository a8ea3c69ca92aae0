/** The table of students by questions. */
import type { Mark, MarkedClass, StudentMarks } from '@fliperama/classroom';
import { normalizeText } from '@fliperama/common';
import { html, nothing, type TemplateResult } from 'lit';
import { withValue } from '../../editor/controls.ts';
import type { TeacherController } from '../controller.ts';
import { action } from './parts.ts';

const PAGE_ROWS = 50;

const fold = (text: string): string =>
  normalizeText(text, 'NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** One page of the students that the search finds, over the class's means. */
export function renderTable(
  controller: TeacherController,
  { students, questions }: MarkedClass,
): TemplateResult {
  const { say, search, page } = controller;
  const found = [...students.entries()].filter(([, { name, id }]) =>
    fold(`${name} ${id ?? ''}`).includes(fold(search.trim())),
  );
  const pages = Math.ceil(found.length / PAGE_ROWS);
  const turn = (label: string, to: number): TemplateResult =>
    action(controller, label, () => controller.show({ page: to }), {
      disabled: to < 0 || to >= pages,
    });
  const senders = students.filter(({ submitted }) => submitted);
  const mean = (of: (student: StudentMarks) => number): string =>
    say.number(senders.reduce((sum, it) => sum + of(it), 0) / (senders.length || 1));
  return html`<div class="row">
      <input
        type="search"
        aria-label=${say.search}
        placeholder=${say.search}
        .value=${search}
        @input=${withValue((text) => controller.show({ search: text, page: 0 }))}
      />
      <span class="muted">${say.tableHelp}</span>
    </div>
    <div class="scroller" role="region" aria-label=${say.marks} tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">${say.student}</th>
            <th scope="col">${say.total}</th>
            ${questions.map(({ id, points }) => html`<th scope="col">${id} <small>/${say.number(points)}</small></th>`)}
          </tr>
        </thead>
        <tbody>
          ${found.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS).map((it) => renderRow(controller, ...it))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">${say.mean}</th>
            <td>${mean(({ total }) => total)}</td>
            ${questions.map((_, at) => html`<td>${mean(({ answers }) => answers[at]?.points ?? 0)}</td>`)}
          </tr>
        </tfoot>
      </table>
    </div>
    ${
      pages > 1
        ? html`<div class="row">
            ${turn(say.previous, page - 1)} ${page + 1} / ${pages} ${turn(say.next, page + 1)}
          </div>`
        : nothing
    }`;
}

/** Tab stops only at the name, whose feedback has every answer. */
function renderRow(
  controller: TeacherController,
  student: number,
  marks: StudentMarks,
): TemplateResult {
  const { say } = controller;
  const cell = ({ file, points, correct }: Mark, question: number): TemplateResult => {
    if (file === null) return html`<td class="muted">–</td>`;
    const look = correct ? 'right' : points > 0 ? 'partial' : 'wrong';
    return html`<td class=${look}>
      <button tabindex="-1" @click=${() => controller.show({ opened: { student, question } })}>
        ${{ right: '✓', partial: '~', wrong: '✗' }[look]} ${say.number(points)}
      </button>
    </td>`;
  };
  return html`<tr>
    <th scope="row">
      <button class="link" @click=${() => controller.show({ opened: { student } })}>
        ${marks.name}
      </button>
      <small>${[marks.id, marks.late && say.late].filter(Boolean).join(' · ')}</small>
    </th>
    <td><b>${marks.submitted ? say.number(marks.total) : '–'}</b></td>
    ${marks.answers.map(cell)}
  </tr>`;
}
