/** How to play. */
import type { Lang } from '@fliperama/common';
import type { Rules } from '@fliperama/dive-core';
import { howToPlay } from '@fliperama/dive-core/words';
import { html, type TemplateResult } from 'lit';
import { words } from '../words/index.ts';

/** The rules, which fold away. */
export function renderRules(rules: Rules, air: number, lang: Lang, open: boolean): TemplateResult {
  return html`<details class="rules" part="rules" ?open=${open}>
    <summary>${words[lang].howToPlay}</summary>
    ${howToPlay(rules, air, lang).map(([heading, text]) => html`<p><b>${heading}:</b> ${text}</p>`)}
  </details>`;
}
