/** What is wrong with the draft or worth a second look, and the form that maps foreign symbols. */
import { renameSymbols } from '@fliperama/automata/formats';
import { describeProblem, formatNumber, quote, type Problem } from '@fliperama/common';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { EditorContext } from './context.ts';
import type { ForeignSymbol } from './options.ts';

const MOST_LISTED = 6;

/** The form stands for all of these, which come once for each transition. */
const isForeign = ({ code }: Problem): boolean => code === 'unknown-symbol';

/** One line that says whether the draft is valid; its hints, folded away; and the form, if needed. */
export function renderVerdict(editor: EditorContext): TemplateResult {
  const { check, draft } = editor.workspace;
  const say = editor.say.check;
  const foreign = check.problems.some(isForeign)
    ? (editor.options.foreignSymbols?.(draft) ?? [])
    : [];
  const count = check.problems.filter((each) => !isForeign(each)).length + foreign.length;
  const hints = html`<details>
    <summary class="muted">${say.hints(check.warnings.length)}</summary>
    ${renderList(editor, check.warnings)}
  </details>`;
  return html`<div class="verdict ${check.valid ? 'valid' : 'broken'}" part="verdict">
    <p aria-live="polite">
      ${check.valid ? `✓ ${editor.say.subject.valid}` : `⚠ ${say.broken(count)}`}
    </p>
    ${foreign.length > 0 ? html`<div class="offer">${editor.options.renderForeignOffer?.(draft, editor.lang)}</div>` : nothing}
    ${foreign.length > 0 ? keyed(draft, renderMapping(editor, foreign)) : nothing}
    ${check.valid && check.warnings.length > 0 ? hints : nothing}
  </div>`;
}

/** The problems. They come last, so that no control moves from under the pointer as they change. */
export function renderProblems(editor: EditorContext, note?: string): unknown {
  const { check } = editor.workspace;
  if (check.valid) return nothing;
  const problems = check.problems.filter((each) => !isForeign(each));
  return html`<div class="problems" part="problems">
    ${problems.length > 0 ? renderList(editor, problems) : nothing}
    ${note ? html`<p class="muted">${note}</p>` : nothing}
  </div>`;
}

/** A problem that names a state is a button, which puts that state in the form. */
function renderList(
  { workspace, lang, say }: EditorContext,
  problems: readonly Problem[],
): TemplateResult {
  const hidden = problems.length - MOST_LISTED;
  const item = (problem: Problem): TemplateResult => {
    const { state } = problem;
    const text = describeProblem(problem, lang);
    if (state === undefined) return html`<li>${text}</li>`;
    return html`<li>
      <button type="button" part="button" @click=${() => workspace.select(state)}>${text}</button>
    </li>`;
  };
  return html`<ul class="remarks">
    ${problems.slice(0, MOST_LISTED).map(item)}
    ${hidden > 0 ? html`<li>${say.form.more(formatNumber(hidden, lang))}</li>` : nothing}
  </ul>`;
}

function renderMapping(editor: EditorContext, foreign: readonly ForeignSymbol[]): TemplateResult {
  const { workspace } = editor;
  const say = editor.say.check;
  const apply = (event: SubmitEvent): void => {
    event.preventDefault();
    const lists = (event.target as HTMLFormElement).querySelectorAll('select');
    const pairs = foreign.map(({ written, guess }, at) => [written, lists[at]?.value ?? guess]);
    workspace.change(renameSymbols(workspace.draft, new Map(pairs as [string, string][])));
  };
  const row = ({ written, guess }: ForeignSymbol): TemplateResult =>
    html`<div class="row tight">
      <code>${quote(written)}</code><span aria-hidden="true">→</span>
      <select aria-label=${say.meaning(written)}>
        ${editor.options.symbols?.map((it) => html`<option ?selected=${it === guess}>${it}</option>`)}
      </select>
    </div>`;
  return html`<form @submit=${apply}>
    <p>${editor.say.subject.foreignSymbols}</p>
    <div class="mapping">${foreign.map(row)}</div>
    <button class="primary" part="button">${say.apply}</button>
  </form>`;
}
