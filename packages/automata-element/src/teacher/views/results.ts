/** The last two steps: the marks with what deserves a look, and the gradebook. */
import { commonMistakes } from '@fliperama/classroom';
import { describeProblem } from '@fliperama/common';
import { pickFile } from '@fliperama/element-kit';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { withValue } from '../../editor/controls.ts';
import type { TeacherController } from '../controller.ts';
import type { Fit, Results } from '../marking.ts';
import { action, foldedList, problemList } from './parts.ts';
import { renderProgress } from './steps.ts';
import { renderTable } from './table.ts';

const MOST_MISTAKES = 10;

/** Everything that marking gives. */
export function renderResults(controller: TeacherController, results: Results): TemplateResult {
  const { say, lang, search, page } = controller;
  const { report } = results;
  const disabled = !!controller.marking.progress;
  return html`<section class="panel">
      <h2>3. ${say.marks}</h2>
      <p role="status">${say.summary(report.students.length, report.points)}</p>
      <div class="row">
        ${action(controller, say.saveMarks, () => controller.save('marks'), { primary: true })}
        ${action(controller, say.saveFeedback, () => controller.save('feedback'), { disabled })}
      </div>
      ${renderProgress(controller)}
      ${guard([report, lang, search, page], () => renderTable(controller, report))}
      ${guard([report, lang], () => renderFindings(controller, results))}
    </section>
    ${renderGradebook(controller)}`;
}

function renderFindings({ say, lang }: TeacherController, { report }: Results): unknown {
  return [
    foldedList(
      say.mistakes,
      commonMistakes(report).slice(0, MOST_MISTAKES),
      ({ question, students, problem }) =>
        html`<b>${question}</b>, ${say.students(students)}: ${describeProblem(problem, lang)}`,
    ),
    foldedList(
      say.copies,
      report.copies,
      ({ question, students, reasons }) =>
        html`<b>${question}</b>: ${students.join(', ')}
          (${reasons.map((it) => say.reasons[it]).join(', ')})`,
    ),
    foldedList(
      say.unmatched,
      report.unmatched,
      ({ file, problems: [problem] }) =>
        html`<b>${file}</b>: ${problem && describeProblem({ ...problem, file: undefined }, lang)}`,
    ),
  ];
}

function renderGradebook(controller: TeacherController): TemplateResult {
  const { say, listener } = controller;
  const { gradebookFile, fit } = controller.marking;
  const choose = (): void =>
    pickFile('.csv,.txt', (file) => listener.attempt(() => controller.chooseGradebook(file)));
  const { match, gradebook } = fit ?? {};
  return html`<section class="panel">
    <h2>4. ${say.gradebook}</h2>
    <p class="muted">${say.gradebookHelp}</p>
    <div class="row">
      ${action(controller, say.chooseGradebook, choose)}
      <span>${gradebookFile?.name}</span>
    </div>
    ${fit?.columns.length ? renderColumns(controller, fit) : nothing}
    ${problemList(controller, fit?.problems ?? [], match ? 'warning' : 'bad')}
    ${
      match &&
      gradebook &&
      html`<div class="row">
        ${action(controller, say.saveGradebook, () => controller.save('gradebook'), { primary: true })}
        <span>${say.matched(match.matched, gradebook.column)}</span>
      </div>`
    }
  </section>`;
}

function renderColumns(
  { say, marking }: TeacherController,
  { columns, gradebook }: Fit,
): TemplateResult {
  const option = (name: string): TemplateResult =>
    html`<option value=${name} .selected=${name === gradebook?.column}>${name}</option>`;
  return html`<label class="row">
    ${say.column}
    <select @change=${withValue((column) => marking.useGradebook(undefined, column))}>
      <option disabled .selected=${!gradebook}></option>
      ${columns.map(option)}
    </select>
  </label>`;
}
