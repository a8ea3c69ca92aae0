/** Asks before work is lost: to leaving the page, or to something that would take its place. */
import type { Lang } from '@fliperama/common';
import { html, type TemplateResult } from 'lit';
import { questionWords } from './words/index.ts';

/** Has the browser ask before a reload or a close whenever `isUnsaved()`, until `signal` aborts. */
export function warnBeforeLeaving(signal: AbortSignal, isUnsaved: () => boolean): void {
  addEventListener('beforeunload', (event) => isUnsaved() && event.preventDefault(), { signal });
}

/** A question's words. Its buttons say "Replace" and "Cancel", unless it has labels of its own. */
export interface QuestionWords {
  readonly text: string;
  readonly yes?: string;
  readonly no?: string;
}

/** A question that waits for its answer. */
export interface Question {
  readonly words: (lang: Lang) => QuestionWords;
  readonly answer: (yes: boolean) => void;
}

/** Draws a question in the element, since an iframe from another origin may not call `confirm`. */
export function renderQuestion({ words, answer }: Question, lang: Lang): TemplateResult {
  const { text, yes = questionWords[lang].yes, no = questionWords[lang].no } = words(lang);
  const onKey = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === 'Escape') answer(false);
  };
  return html`<div
    class="question row"
    part="question"
    role="alertdialog"
    aria-labelledby="question-text"
    @keydown=${onKey}
  >
    <p id="question-text">${text}</p>
    <button type="button" part="button" class="primary" @click=${() => answer(true)}>${yes}</button>
    <button type="button" part="button" data-no @click=${() => answer(false)}>${no}</button>
  </div>`;
}
