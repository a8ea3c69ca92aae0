/** The tape of the symbols that an automaton has received. */
import type { Lang } from '@fliperama/common';
import { html, type TemplateResult } from 'lit';
import { diagramWords } from '../words/index.ts';

const LENGTH = 16;

/** A tape with some symbols added, and its oldest dropped. */
export function extendTape(tape: readonly string[], symbols: readonly string[]): readonly string[] {
  return symbols.length > 0 ? [...tape, ...symbols].slice(-LENGTH) : tape;
}

/** The latest symbols, the newest at the right, under the reading head. */
export function renderTape(tape: readonly string[], lang: Lang): TemplateResult {
  return html`<div class="tape" part="tape">
    <span class="muted">${diagramWords[lang].tape}</span>
    <ol>
      ${tape.slice(-LENGTH).map((symbol) => html`<li>${symbol}</li>`)}
    </ol>
  </div>`;
}
