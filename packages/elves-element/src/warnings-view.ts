/** What the rosters' files warned of. */
import { describeProblem, type Lang } from '@fliperama/common';
import { words } from '@fliperama/elf-army/internal';
import { html, nothing } from 'lit';
import type { Forces } from './forces.ts';
import type { Pager } from './pager.ts';

/** The warnings of both sides, if there are any. */
export function renderWarnings({ warnings }: Forces, pager: Pager, lang: Lang): unknown {
  const all = Object.values(warnings).flatMap((side) => side ?? []);
  if (all.length === 0) return nothing;
  return html`<div class="panel muted warnings">
    ${pager.rows('warnings', all).map((it) => html`<p>⚠ ${describeProblem(it, lang)}</p>`)}
    ${pager.button('warnings', all, words[lang])}
  </div>`;
}
