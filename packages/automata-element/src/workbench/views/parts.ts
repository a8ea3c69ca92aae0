/** What the workbench's panels share: text fields, problems, words, and a job that is under way. */
import { isBlank } from '@fliperama/automata/editing';
import { describeProblem, formatNumber, type Problem } from '@fliperama/common';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, withValue } from '../../editor/controls.ts';
import type { WorkbenchController } from '../controller.ts';
import type { Job } from '../jobs.ts';

const MOST_PROBLEMS = 5;
const MOST_ROWS = 12;

/** A field for text that is read as it is typed. */
export interface Field {
  readonly id: 'expression' | 'table' | 'words' | 'other';
  readonly label: string;
  readonly text: string;
  readonly placeholder: string;
  readonly rows: number;
  readonly problems?: readonly Problem[];
}

/** The field with its label and its problems. Each problem is a button that puts the caret at its place. */
export function renderField(controller: WorkbenchController, field: Field): TemplateResult {
  const { id, label, text, placeholder, rows, problems = [] } = field;
  const item = (problem: Problem): TemplateResult => {
    const point = ({ currentTarget }: Event): void => {
      const area = (currentTarget as Element).closest('.field')?.querySelector('textarea');
      const offset = offsetOf(text, problem);
      area?.focus();
      area?.setSelectionRange(offset, offset + 1);
    };
    return html`<li>
      <button type="button" part="button" @click=${point}>
        ${describeProblem(problem, controller.lang)}
      </button>
    </li>`;
  };
  const hidden = problems.length - MOST_PROBLEMS;
  const faults = html`<div class="problems" part="problems">
    <ul class="remarks">
      ${problems.slice(0, MOST_PROBLEMS).map(item)}
      ${hidden > 0 ? html`<li>${controller.say.more(formatNumber(hidden, controller.lang))}</li>` : nothing}
    </ul>
  </div>`;
  // An expression is one line, however it wraps.
  const enter = (event: KeyboardEvent): void => {
    if (id === 'expression' && event.key === 'Enter') event.preventDefault();
  };
  return html`<div class="field">
    <label class="caption" for=${id}>${label}</label>
    <textarea
      id=${id}
      rows=${Math.max(rows, Math.min(text.split('\n', MOST_ROWS).length, id === 'table' ? MOST_ROWS : rows + 3))}
      wrap=${id === 'table' ? 'off' : 'soft'}
      placeholder=${placeholder}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-invalid=${problems.length > 0}
      aria-describedby="${id}-problems"
      .value=${live(text)}
      @keydown=${enter}
      @input=${withValue((typed) => controller.type(id, typed))}
    ></textarea>
    <div id="${id}-problems" aria-live="polite">${problems.length > 0 ? faults : nothing}</div>
  </div>`;
}

function offsetOf(text: string, { line = 1, column = 1 }: Problem): number {
  const above = text.split('\n').slice(0, line - 1);
  return above.reduce((sum, { length }) => sum + length + 1, column - 1);
}

/** A word, or ε for the empty one. */
export const renderWord = (text: string): TemplateResult => html`<code>${text || 'ε'}</code>`;

/** Why a tool has nothing to work on. */
export function renderNeed({ draft, say: { job: say } }: WorkbenchController): TemplateResult {
  return html`<p class="muted">${isBlank(draft) ? say.needsAutomaton : say.needsMending}</p>`;
}

/** A job's answer, or else where the job stands. */
export function renderJob<Value>(
  controller: WorkbenchController,
  job: Job<Value> | undefined,
  renderAnswer: (answer: Value) => unknown,
): unknown {
  const { jobs, lang } = controller;
  const say = controller.say.job;
  if (!controller.language) return renderNeed(controller);
  if (job?.answer) return renderAnswer(job.answer);
  if (job?.problems)
    return html`<p class="fault" role="alert">
      ${job.problems.map((it) => describeProblem(it, lang)).join(' ')}
    </p>`;
  if (!job) return nothing;
  const working = job.status === 'working';
  return html`<div class="row apart ${job.status}">
    <p class="muted">${working ? say.working : say.cancelled}</p>
    ${working ? button(say.cancel, () => jobs.cancel()) : button(say.retry, () => jobs.retry())}
  </div>`;
}
