/** The other language, and the comparison with it. */
import { MAX_AUTOMATON_BYTES } from '@fliperama/automata';
import { isBlank } from '@fliperama/automata/editing';
import { parseDraft } from '@fliperama/automata/formats';
import { writeWord, type LanguageComparison } from '@fliperama/automata/languages';
import type { Source } from '@fliperama/common';
import { pickFile, readFile } from '@fliperama/element-kit';
import { html, type TemplateResult } from 'lit';
import { button, icons } from '../../editor/controls.ts';
import type { WorkbenchController } from '../controller.ts';
import { definedDraft, endings, writeOther } from '../texts.ts';
import { renderWordButton } from './describe.ts';
import { renderField, renderJob } from './parts.ts';

/** The other language, and how it differs. The answer follows each edit of either. */
export function renderCompare(controller: WorkbenchController): TemplateResult {
  const job = controller.jobs.of('compare');
  return html`${renderOther(controller)}
    <div aria-live="polite">
      ${renderJob(controller, job, (it) => renderComparison(controller, it))}
    </div>`;
}

/** The field of the other language, which a file or a copy of the student's own can fill. */
export function renderOther(controller: WorkbenchController): TemplateResult {
  const { text, problems } = controller.other;
  const say = controller.say.compare;
  const take = (write: () => string | Promise<string>): void =>
    void Promise.resolve()
      .then(write)
      .then((text) => controller.type('other', text), controller.listener.failed);
  const read = (source: Source): string => writeOther(parseDraft(source));
  const open = (): void =>
    pickFile(endings.join(), (file) => take(() => readFile(file, MAX_AUTOMATON_BYTES, read)));
  const copy = (): void => take(() => writeOther(definedDraft(controller.draft)));
  return html`<div class="stack other">
    ${renderField(controller, { id: 'other', label: say.label, text, placeholder: say.placeholder, rows: 2, problems })}
    <div class="row choices">
      ${button(say.open, open, { icon: icons.open })}
      ${button(say.copy, copy, { icon: icons.spread, idle: isBlank(controller.draft) })}
    </div>
  </div>`;
}

function renderComparison(
  controller: WorkbenchController,
  { counterexample, acceptedBy }: LanguageComparison,
): TemplateResult {
  const say = controller.say.compare;
  if (!counterexample) return html`<p class="outcome yes"><b>✓ ${say.same}</b></p>`;
  const alphabet = [controller.language, controller.other.language].flatMap(
    (it) => it?.alphabet ?? [],
  );
  return html`<div class="outcome no">
    <p><b>✗ ${say.differ}</b></p>
    <p>${say.shortest} ${renderWordButton(controller, writeWord(counterexample, alphabet))}</p>
    <p>${say[acceptedBy ?? 'outputs']}</p>
  </div>`;
}
