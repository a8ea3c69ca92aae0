/** What every tab says of rosters that are broken or doubtful. */
import { describeProblem, type Lang } from '@fliperama/common';
import { html, nothing } from 'lit';
import type { Forces } from './forces.ts';
import type { Pager } from './pager.ts';
import { plannerWords, words, type Tab } from './words/index.ts';

/** That a broken roster does not fight. The editors show the problems themselves. */
export function renderUnfinished(tab: Tab, lang: Lang): unknown {
  if (tab === 'army' || tab === 'horde') return nothing;
  return html`<p class="error">${plannerWords[lang].unfinished}</p>`;
}

/** The warnings of both sides, if there are any. */
export function renderWarnings({ warnings }: Forces, pager: Pager, lang: Lang): unknown {
  const all = Object.values(warnings).flatMap((side) => side ?? []);
  if (all.length === 0) return nothing;
  return html`<div class="panel muted warnings">
    ${pager.rows('warnings', all).map((it) => html`<p>⚠ ${describeProblem(it, lang)}</p>`)}
    ${pager.button('warnings', all, words[lang])}
  </div>`;
}
