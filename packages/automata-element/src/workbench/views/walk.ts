/** The walk through a construction: each step beside the states that it speaks of, and then the result. */
import type { Draft } from '@fliperama/automata';
import { explainStep, type Explanation, type Step } from '@fliperama/automata/languages';
import { layOut } from '@fliperama/automata/layout';
import { formatNumber } from '@fliperama/common';
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../editor/controls.ts';
import type { DiagramContent } from '../../editor/diagram-panel.ts';
import type { WorkbenchController, Walk } from '../controller.ts';
import type { Constructed } from '../task.ts';
import { renderJob } from './parts.ts';
import { renderPlayer } from './player.ts';

const laidOut = new WeakMap<Draft, Draft>();

/** What the diagram shows during a walk: the states that a step speaks of, and at the end the result. */
export function walkContent(controller: WorkbenchController, walk: Walk): DiagramContent {
  const { editor, lang } = controller;
  const job = controller.jobs.of('construct');
  const { steps = [], result } = job?.answer ?? {};
  const at = Math.min(walk.at, steps.length);
  const step = steps[at];
  const shown = !step && result?.expression === undefined ? result : undefined;
  if (shown && !laidOut.has(shown)) laidOut.set(shown, layOut(shown));
  const say = controller.say.walk;
  const controls = html`${renderPlayer(controller, at, steps.length, (at) => controller.show({ walk: { ...walk, at } }))}
  ${button(say.keep, () => result && controller.keep(result), { idle: !result, primary: !!result && !step })}`;
  const explain = (answer: Constructed): unknown =>
    step ? renderStep(controller, step, steps.slice(0, at + 1)) : renderResult(controller, answer);
  return {
    heading: editor.renderDiagramHeading(controls, true),
    machine: shown && laidOut.get(shown),
    lit: step && { states: explainStep(step, lang).states },
    footer: html`<div class="panel stack explanation">
      <p class="caption">
        ${controller.say.convert.names[walk.construction]}
        ${result ? `· ${step ? say.step(at + 1, steps.length) : say.result}` : nothing}
      </p>
      <div class="stack" aria-live="polite">${renderJob(controller, job, explain)}</div>
    </div>`,
  };
}

function renderStep(
  { lang, say }: WorkbenchController,
  step: Step,
  sofar: readonly Step[],
): TemplateResult {
  const { text, table } = explainStep(step, lang);
  const built = step.type === 'row' ? builtTable(sofar, say.walk.built) : undefined;
  return html`<p class="lines">${text}</p>
    ${table && renderTable(table, say.walk.table)} ${built && renderTable(built, say.walk.built)}`;
}

type Table = NonNullable<Explanation['table']>;

/** The new automaton's table, from the run of rows that the steps end in. */
function builtTable(steps: readonly Step[], corner: string): Table {
  const from = steps.findLastIndex(({ type }) => type !== 'row') + 1;
  const rows = steps.slice(from).filter((step) => step.type === 'row');
  return {
    head: [corner, ...(rows[0]?.moves.map(({ symbol }) => symbol) ?? [])],
    rows: rows.map(({ state, accepting, moves }, at) => [
      `${at === 0 ? '→' : ''}${accepting ? '*' : ''}${state}`,
      ...moves.map(({ to }) => to),
    ]),
  };
}

function renderTable({ head, rows }: Table, label: string): TemplateResult {
  const cells = (row: readonly string[]): unknown => row.map((cell) => html`<td>${cell}</td>`);
  return html`<div class="transitions" tabindex="0" role="group" aria-label=${label}>
    <table>
      <tr>
        ${head.map((cell) => html`<th scope="col">${cell}</th>`)}
      </tr>
      ${rows.map(
        (row) =>
          html`<tr>
            ${cells(row)}
          </tr>`,
      )}
    </table>
  </div>`;
}

function renderResult(
  { say: { walk: say }, lang }: WorkbenchController,
  { result, complete }: Constructed,
): TemplateResult {
  const { expression, states } = result;
  return html`${
    expression === undefined
      ? html`<p>${say.states(states.length, formatNumber(states.length, lang))}</p>`
      : html`<code class="expression" tabindex="0">${expression}</code>`
  }
  ${complete ? nothing : html`<p class="muted">${say.tooLong}</p>`}`;
}
