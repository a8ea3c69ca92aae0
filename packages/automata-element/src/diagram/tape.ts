/** The tape of the symbols that an automaton has received. */
import type { Lang } from '@fliperama/common';
import { html, type TemplateResult } from 'lit';
import { diagramWords } from '../words/index.ts';

const LENGTH = 16;

/** A tape with some symbols added, and its oldest dropped. */
export function extendTape(tape: readonly string[], symbols: readonly string[]): readonly string[] {
  return symbols.length > 0 ? [...tape, ...symbols].slice(-LENGTH) : tape;
}

/** Something that happened between two symbols: a sign, and its meaning in words. */
export interface TapeNote {
  readonly note: string;
  readonly label: string;
}

/** The latest symbols, the newest at the right, under the reading head. */
export function renderTape(tape: readonly (string | TapeNote)[], lang: Lang): TemplateResult {
  return html`<div class="tape" part="tape">
    <span class="muted">${diagramWords[lang].tape}</span>
    <ol>
      ${tape.slice(-LENGTH).map(renderCell)}
    </ol>
  </div>`;
}

function renderCell(cell: string | TapeNote): TemplateResult {
  if (typeof cell === 'string') return html`<li>${cell}</li>`;
  return html`<li class="aside" title=${cell.label}>
    <span role="img" aria-label=${cell.label}>${cell.note}</span>
  </li>`;
}
