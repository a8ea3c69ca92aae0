/** Another editor's offer to open its draft in the workbench. It makes a link, and loads nothing. */
import type { Draft } from '@fliperama/automata';
import { makeLinkCode, workbenchPacking } from '@fliperama/automata/editing';
import { defineProblems, type Lang } from '@fliperama/common';
import { html, nothing } from 'lit';
import { editorWords, linkProblems } from '../words/index.ts';

/** The workbench's name for its draft in an address. */
export const WORKBENCH_NOUN = 'automaton';

/** A link that opens `draft` in the workbench at `page`. There is none for a draft too large for a link. */
export function renderWorkbenchOffer(draft: Draft, lang: Lang, page?: string): unknown {
  if (!page) return nothing;
  try {
    const url = new URL(page, document.baseURI);
    if (!/^(https?|file):$/.test(url.protocol)) return nothing;
    url.hash = `${WORKBENCH_NOUN}=${makeLinkCode(draft, defineProblems(linkProblems), workbenchPacking)}`;
    const say = editorWords[lang].check;
    return html`<p>${say.plain} <a href=${url.href} target="_blank">${say.inWorkbench}</a></p>`;
  } catch {
    return nothing;
  }
}
