/** The first two steps: the assignment with its handout, and the class's files. */
import { describeTargets, totalPoints, type Question } from '@fliperama/classroom';
import { describeProblem, type Problem } from '@fliperama/common';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { pickFiles } from '../../assignment-files.ts';
import { withValue } from '../../editor/controls.ts';
import type { TeacherController } from '../controller.ts';
import { action, problemList } from './parts.ts';

const MOST_PROBLEMS = 20;
const MOST_NAMES = 5;

/** The assignment's text, what is wrong with it, and its downloads. */
export function renderAssignment(controller: TeacherController): TemplateResult {
  const { draft, say, listener } = controller;
  const { written, assignment, problems } = draft;
  const examples = controller.setup.examples(controller.lang);
  const beside = Object.keys(written.files);
  const open = (): void =>
    pickFiles('files', (files) => listener.attempt(() => controller.open(files)));
  return html`<section class="panel">
    <h2>1. ${say.assignment}</h2>
    <div class="row">
      ${action(controller, say.open, open)}
      <span class="muted">${say.startFrom}</span>
      ${Array.from(examples, ([label, text]) => action(controller, label, () => controller.start(text)))}
    </div>
    <textarea
      aria-label=${say.text}
      rows="16"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      .value=${live(written.text.replace(/\r\n?/g, '\n'))}
      @input=${withValue((text) => draft.change({ text }, true))}
    ></textarea>
    <p class="muted">${beside.length > 0 ? say.beside(beside.join(', ')) : say.besideHelp}</p>
    <div role="status" class="verdict">
      ${problems.slice(0, MOST_PROBLEMS).map((it) => renderProblem(controller, it))}
      ${
        assignment
          ? html`<p class="good">
              ✓ ${say.sound(assignment.questions.length, totalPoints(assignment))}
            </p>`
          : nothing
      }
      ${assignment?.questions.map((it) => renderTargets(controller, it))}
    </div>
    <div class="row">
      ${action(controller, say.handout, () => controller.saveHandout(), { primary: true, disabled: !assignment })}
      ${action(controller, say.saveAssignment, () => controller.saveAssignment())}
      <span class="muted">${say.handoutHelp}</span>
    </div>
  </section>`;
}

/** The file may say only `par`, so the numbers are shown. */
function renderTargets({ lang, setup }: TeacherController, question: Question): unknown {
  const targets = describeTargets(question, lang, setup.judge).join(' · ');
  return targets && html`<p class="muted">${question.id}: ${targets}</p>`;
}

/** A click selects the problem's line from its column on. */
function renderProblem({ lang }: TeacherController, problem: Problem): TemplateResult {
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
export function renderClass(controller: TeacherController): TemplateResult {
  const { marking, say, listener, results } = controller;
  const { names, progress } = marking;
  const sound = !!controller.draft.assignment;
  const choose = (what: 'files' | 'folder') => () =>
    pickFiles(what, (files) => listener.attempt(() => controller.chooseClass(files)));
  const more = names.length > MOST_NAMES ? ` … +${names.length - MOST_NAMES}` : '';
  return html`<section class="panel">
    <h2>2. ${say.theClass}</h2>
    <p class="muted">${say.classHelp}</p>
    <div class="row">
      ${action(controller, say.chooseFiles, choose('files'), { primary: names.length === 0 })}
      ${action(controller, say.chooseFolder, choose('folder'))}
      <span>${names.slice(0, MOST_NAMES).join(', ')}${more}</span>
    </div>
    ${
      names.length > 0 && !results && !progress
        ? html`<div class="row">
            ${action(controller, say.mark, () => controller.mark(), { primary: true, disabled: !sound })}
            <span class="muted">${sound ? marking.results && say.changed : say.mendFirst}</span>
          </div>`
        : nothing
    }
    ${results ? nothing : renderProgress(controller)}
  </section>`;
}

/** The bar of the job under way, or why the last one failed. */
export function renderProgress(controller: TeacherController): TemplateResult {
  const { progress, problems } = controller.marking;
  return html`${
    progress &&
    html`<div class="row">
      <label class="row">
        ${controller.say.stages[progress.stage]}
        <progress value=${progress.share ?? nothing}></progress>
      </label>
      ${action(controller, controller.say.cancel, () => controller.marking.cancel())}
    </div>`
  }
  ${problemList(controller, problems)}`;
}
