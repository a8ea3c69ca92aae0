/** The constructions: the buttons that start one, and the walk through its steps. */
import type { Draft } from '@fliperama/automata';
import { explainStep, type Step } from '@fliperama/automata/languages';
import { layOut } from '@fliperama/automata/layout';
import { formatNumber } from '@fliperama/common';
import { html, noChange, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, withValue } from '../../editor/controls.ts';
import type { DiagramContent } from '../../editor/diagram-panel.ts';
import { takesTwo, type Bench, type Walk } from '../bench.ts';
import type { Constructed, Construction } from '../task.ts';
import { renderOther } from './compare.ts';
import { renderJob } from './parts.ts';
import { renderPlayer } from './player.ts';

const SAME: Construction[] = ['determinize', 'minimize', 'expression'];
const ONE: Construction[] = ['complement', 'star', 'reverse'];
const TWO: Construction[] = ['union', 'intersection', 'difference', 'concatenation'];

/** The constructions, by what they take. */
export function renderConvert(bench: Bench): TemplateResult {
  const { language, walk } = bench;
  const say = bench.say.convert;
  const start = (construction: Construction): void => {
    if (takesTwo(construction) && !bench.other.language) bench.editor.focus('#other');
    else bench.startWalk(construction);
  };
  const group = (label: string, constructions: Construction[], field?: unknown): TemplateResult =>
    html`<div role="group" aria-label=${label}>
      <p class="caption">${label}</p>
      <div class="row choices">
        ${constructions.map((it) =>
          button(say.names[it], () => start(it), {
            pressed: walk?.construction === it,
            idle: !language,
          }),
        )}
      </div>
      ${field}
    </div>`;
  return html`${language ? nothing : html`<p class="muted">${bench.say.job.needsAutomaton}</p>`}
  ${group(say.same, SAME)} ${group(say.one, ONE, renderAlphabet(bench))}
  ${group(say.two, TWO, renderOther(bench))}`;
}

/** The symbols that no arrow reads, which matter to a complement. A table's heading names its own. */
function renderAlphabet({ draft, editor: { workspace }, say }: Bench): unknown {
  if (draft.typed?.source === 'table') return nothing;
  const declare = (text: string): void => {
    const symbols = [...new Set(text.split(/[\s,]+/))].filter(Boolean);
    workspace.change(
      { ...workspace.draft, alphabet: symbols.length > 0 ? symbols : undefined },
      'alphabet',
    );
  };
  // The text is tidied only once the field is left, or a comma could never be typed.
  const tidy = ({ target }: Event): void => {
    (target as HTMLInputElement).value = workspace.draft.alphabet?.join(', ') ?? '';
  };
  const isTyping = workspace.history.gesture === 'alphabet';
  return html`<label class="row tight muted spare">
    ${say.convert.spare}
    <input
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      .value=${isTyping ? noChange : live(draft.alphabet?.join(', ') ?? '')}
      @input=${withValue(declare)}
      @blur=${tidy}
    />
  </label>`;
}

const laidOut = new WeakMap<Draft, Draft>();

/** What the diagram shows during a walk: the states that a step speaks of, and at the end the result. */
export function walkContent(bench: Bench, walk: Walk): DiagramContent {
  const { editor, lang } = bench;
  const job = bench.jobs.of('construct');
  const { steps = [], result } = job?.answer ?? {};
  const at = Math.min(walk.at, steps.length);
  const step = steps[at];
  const shown = !step && result?.expression === undefined ? result : undefined;
  if (shown && !laidOut.has(shown)) laidOut.set(shown, layOut(shown));
  const say = bench.say.walk;
  const controls = html`${renderPlayer(bench, at, steps.length, (at) => bench.show({ walk: { ...walk, at } }))}
  ${button(say.keep, () => result && bench.keep(result), { idle: !result, primary: !!result && !step })}`;
  const explain = (answer: Constructed): unknown =>
    step ? renderStep(bench, step) : renderResult(bench, answer);
  return {
    heading: editor.renderDiagramHeading(controls, true),
    machine: shown && laidOut.get(shown),
    lit: step && { states: explainStep(step, lang).states },
    footer: html`<div class="panel stack explanation">
      <p class="caption">
        ${bench.say.convert.names[walk.construction]}
        ${result ? `· ${step ? say.step(at + 1, steps.length) : say.result}` : nothing}
      </p>
      <div class="stack" aria-live="polite">${renderJob(bench, job, explain)}</div>
    </div>`,
  };
}

function renderStep({ lang, say }: Bench, step: Step): TemplateResult {
  const { text, table } = explainStep(step, lang);
  const cells = (row: readonly string[]): unknown => row.map((cell) => html`<td>${cell}</td>`);
  return html`<p class="lines">${text}</p>
    ${
      table &&
      html`<div class="transitions" tabindex="0" role="group" aria-label=${say.walk.table}>
        <table>
          <tr>
            ${table.head.map((cell) => (cell ? html`<th scope="col">${cell}</th>` : html`<td></td>`))}
          </tr>
          ${table.rows.map(
            (row) =>
              html`<tr>
                ${cells(row)}
              </tr>`,
          )}
        </table>
      </div>`
    }`;
}

function renderResult(
  { say: { walk: say }, lang }: Bench,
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
