/** The dive's page. */
import type { Lang } from '@fliperama/common';
import { howToPlay } from '@fliperama/dive-core/words';
import '@fliperama/dive-element';
import { html, nothing } from 'lit';
import { followInAddress } from '../shell/address.ts';
import { showGamePage } from '../shell/game-page.ts';
import { OnlinePage } from './online.ts';
import { page } from './page.ts';
import { modeWords } from './words/index.ts';

const dive = document.createElement('fliperama-dive');
const online = new OnlinePage(dive);

const redraw = showGamePage(page, {
  game: dive,
  usual: { 'storage-key': 'fliperama-site-dive' },
  offer: (lang) => html`${renderDailyOffer(lang)}${online.renderOffer(lang)}`,
  rules: (lang) => howToPlay(dive.rulesOnShow.rules, dive.rulesOnShow.air, lang),
  commands: ['dive', 'dive daily', 'dive --players Ana,bot:expert --rules board', 'dive solve'],
});

// The cards follow the rules that the element has on show.
dive.addController({ hostUpdated: redraw });
followInAddress(dive);

/** The link to today's dive, unless that is on show. */
function renderDailyOffer(lang: Lang): unknown {
  if (dive.server || (dive.daily === '' && !dive.challenge)) return nothing;
  return html`<a class="button" href="?daily">${modeWords[lang].daily}</a>`;
}
