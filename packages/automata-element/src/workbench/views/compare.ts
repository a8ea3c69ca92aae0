/** The other language, and the comparison with it. */
import { MAX_AUTOMATON_BYTES } from '@fliperama/automata';
import { isBlank } from '@fliperama/automata/editing';
import { parseDraft } from '@fliperama/automata/formats';
import { writeWord, type LanguageComparison } from '@fliperama/automata/languages';
import type { Source } from '@fliperama/common';
import { pickFile, readFile } from '@fliperama/element-kit';
import { html, type TemplateResult } from 'lit';
import { button, icons } from '../../editor/controls.ts';
import type { Bench } from '../bench.ts';
import { definedDraft, endings, writeOther } from '../texts.ts';
import { renderWordButton } from './describe.ts';
import { renderField, renderJob } from './parts.ts';

/** The other language, and how it differs. The answer follows each edit of either. */
export function renderCompare(bench: Bench): TemplateResult {
  const job = bench.jobs.of('compare');
  return html`${renderOther(bench)}
    <div aria-live="polite">${renderJob(bench, job, (it) => renderComparison(bench, it))}</div>`;
}

/** The field of the other language, which a file or a copy of the student's own can fill. */
export function renderOther(bench: Bench): TemplateResult {
  const { text, problems } = bench.other;
  const say = bench.say.compare;
  const take = (write: () => string | Promise<string>): void =>
    void Promise.resolve()
      .then(write)
      .then((text) => bench.type('other', text), bench.listener.failed);
  const read = (source: Source): string => writeOther(parseDraft(source));
  const open = (): void =>
    pickFile(endings.join(), (file) => take(() => readFile(file, MAX_AUTOMATON_BYTES, read)));
  const copy = (): void => take(() => writeOther(definedDraft(bench.draft)));
  return html`<div class="stack other">
    ${renderField(bench, { id: 'other', label: say.label, text, placeholder: say.placeholder, rows: 2, problems })}
    <div class="row choices">
      ${button(say.open, open, { icon: icons.open })}
      ${button(say.copy, copy, { icon: icons.spread, idle: isBlank(bench.draft) })}
    </div>
  </div>`;
}

function renderComparison(
  bench: Bench,
  { counterexample, acceptedBy }: LanguageComparison,
): TemplateResult {
  const say = bench.say.compare;
  if (!counterexample) return html`<p class="outcome yes"><b>✓ ${say.same}</b></p>`;
  const alphabet = [bench.language, bench.other.language].flatMap((it) => it?.alphabet ?? []);
  return html`<div class="outcome no">
    <p><b>✗ ${say.differ}</b></p>
    <p>${say.shortest} ${renderWordButton(bench, writeWord(counterexample, alphabet))}</p>
    <p>${say[acceptedBy ?? 'outputs']}</p>
  </div>`;
}
