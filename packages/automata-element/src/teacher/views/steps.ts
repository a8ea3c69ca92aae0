/** The first two steps: the assignment with its handout, and the class's files. */
import { totalPoints } from '@fliperama/classroom';
import { describeProblem, type Problem } from '@fliperama/common';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { pickFiles } from '../../assignment-files.ts';
import { withValue } from '../../editor/controls.ts';
import type { Desk } from '../desk.ts';
import { action, problemList } from './parts.ts';

const MOST_PROBLEMS = 20;
const MOST_NAMES = 5;

/** The assignment's text, what is wrong with it, and its downloads. */
export function renderAssignment(desk: Desk): TemplateResult {
  const { manuscript, say, listener } = desk;
  const { papers, assignment, problems } = manuscript;
  const examples = desk.setup.examples(desk.lang);
  const beside = Object.keys(papers.files);
  const open = (): void => pickFiles('files', (files) => listener.attempt(() => desk.open(files)));
  return html`<section class="panel">
    <h2>1. ${say.assignment}</h2>
    <div class="row">
      ${action(desk, say.open, open)}
      <span class="muted">${say.startFrom}</span>
      ${Array.from(examples, ([label, text]) => action(desk, label, () => desk.start(text)))}
    </div>
    <textarea
      aria-label=${say.text}
      rows="16"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      .value=${live(papers.text.replace(/\r\n?/g, '\n'))}
      @input=${withValue((text) => manuscript.change({ text }, true))}
    ></textarea>
    <p class="muted">${beside.length > 0 ? say.beside(beside.join(', ')) : say.besideHelp}</p>
    <div role="status" class="verdict">
      ${problems.slice(0, MOST_PROBLEMS).map((it) => renderProblem(desk, it))}
      ${
        assignment
          ? html`<p class="good">
              ✓ ${say.sound(assignment.questions.length, totalPoints(assignment))}
            </p>`
          : nothing
      }
    </div>
    <div class="row">
      ${action(desk, say.handout, () => desk.saveHandout(), { primary: true, disabled: !assignment })}
      ${action(desk, say.saveAssignment, () => desk.saveAssignment())}
      <span class="muted">${say.handoutHelp}</span>
    </div>
  </section>`;
}

/** A click selects the problem's line from its column on. */
function renderProblem({ lang }: Desk, problem: Problem): TemplateResult {
  const { line = 1, column = 1 } = problem;
  const goThere = ({ target }: Event): void => {
    const field = (target as Element).closest('section')?.querySelector('textarea');
    if (!field) return;
    const lines = field.value.split('\n');
    const end = lines.slice(0, line).join('\n').length;
    field.focus();
    field.setSelectionRange(end - (lines[line - 1]?.length ?? 0) + column - 1, end);
    field.scrollTop = (field.scrollHeight * (line - 4)) / lines.length;
  };
  return html`<button class="link bad" @click=${goThere}>
    ${describeProblem(problem, lang)}
  </button>`;
}

/** The choice of the class's files, and how far their marking is. */
export function renderClass(desk: Desk): TemplateResult {
  const { marking, say, listener, results } = desk;
  const { names, progress } = marking;
  const sound = !!desk.manuscript.assignment;
  const choose = (what: 'files' | 'folder') => () =>
    pickFiles(what, (files) => listener.attempt(() => desk.chooseClass(files)));
  const more = names.length > MOST_NAMES ? ` … +${names.length - MOST_NAMES}` : '';
  return html`<section class="panel">
    <h2>2. ${say.theClass}</h2>
    <p class="muted">${say.classHelp}</p>
    <div class="row">
      ${action(desk, say.chooseFiles, choose('files'), { primary: names.length === 0 })}
      ${action(desk, say.chooseFolder, choose('folder'))}
      <span>${names.slice(0, MOST_NAMES).join(', ')}${more}</span>
    </div>
    ${
      names.length > 0 && !results && !progress
        ? html`<div class="row">
            ${action(desk, say.mark, () => desk.mark(), { primary: true, disabled: !sound })}
            <span class="muted">${sound ? marking.results && say.changed : say.mendFirst}</span>
          </div>`
        : nothing
    }
    ${results ? nothing : renderProgress(desk)}
  </section>`;
}

/** The bar of the job under way, or why the last one failed. */
export function renderProgress(desk: Desk): TemplateResult {
  const { progress, problems } = desk.marking;
  return html`${
    progress &&
    html`<div class="row">
      <label class="row">
        ${desk.say.stages[progress.stage]}
        <progress value=${progress.share ?? nothing}></progress>
      </label>
      ${action(desk, desk.say.cancel, () => desk.marking.cancel())}
    </div>`
  }
  ${problemList(desk, problems)}`;
}
