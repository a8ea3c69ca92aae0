/** The buttons that download a roster, or what a battle has left. */
import type { Lang } from '@fliperama/common';
import { formatNames, type FormatName } from '@fliperama/elf-army/internal';
import { html, type TemplateResult } from 'lit';
import { button } from './controls.ts';
import type { Forces, Side } from './forces.ts';
import { reportWords, words } from './words/index.ts';

/** A button for each format of one file. */
export function downloads(label: string, save: (format: FormatName) => void): TemplateResult {
  return html`<span class="row downloads" role="group" aria-label=${label}>
    <span class="muted">${label}</span>
    ${formatNames().map((it) => button(it, `↓ ${it.toUpperCase()}`, () => save(it)))}
  </span>`;
}

/** Offers one side, as it stands, as a file. */
export type SaveSide = (forces: Forces, side: Side, format: FormatName) => void;

/** Saves both sides as they stand, to go on from later. */
export function renderSurvivors(forces: Forces, lang: Lang, save: SaveSide): TemplateResult {
  const say = { ...words[lang], ...reportWords[lang] };
  return html`<div class="row survivors">
    <b>${say.survivors}</b>
    ${(['army', 'horde'] as const).map((side) =>
      downloads(say.tabs[side], (format) => save(forces, side, format)),
    )}
  </div>`;
}
