/** The daily and challenges on the dive's page. The address says which is on, so a reload returns to it. */
import type { Lang } from '@fliperama/common';
import type { DiveElement } from '@fliperama/dive-element';
import { html, nothing } from 'lit';
import { modeWords } from './words/index.ts';

const HASH = '#challenge=';

/** The link to today's dive, unless that is on show. */
export function renderDailyOffer(dive: DiveElement, lang: Lang): unknown {
  if (dive.server || (dive.daily === '' && !dive.challenge)) return nothing;
  return html`<a class="button" href="?daily">${modeWords[lang].daily}</a>`;
}

/** Puts in the address what the player has entered or left inside the element. */
export function followDaily({ daily, challenge }: DiveElement): void {
  const address = new URL(location.href);
  const { searchParams: query } = address;
  if (typeof daily === 'string' && daily !== query.get('daily')) query.set('daily', daily);
  for (const [name, value] of Object.entries({ daily, challenge })) {
    if (value === null && query.has(name)) query.delete(name);
  }
  if (challenge) address.hash = challenge.startsWith(HASH) ? challenge : HASH + challenge;
  else if (address.hash.startsWith(HASH)) address.hash = '';
  if (address.href !== location.href) history.replaceState(null, '', address);
}
