/** The dive's page. */
import { howToPlay } from '@fliperama/dive-core/words';
import '@fliperama/dive-element';
import { html } from 'lit';
import { showGamePage } from '../shell/game-page.ts';
import { followDaily, renderDailyOffer } from './daily.ts';
import { OnlinePage } from './online.ts';
import { page } from './page.ts';

const dive = document.createElement('fliperama-dive');
const online = new OnlinePage(dive);

const redraw = showGamePage(page, {
  game: dive,
  usual: { 'storage-key': 'fliperama-site-dive' },
  offer: (lang) => html`${renderDailyOffer(dive, lang)}${online.renderOffer(lang)}`,
  rules: (lang) => howToPlay(dive.rulesOnShow.rules, dive.rulesOnShow.air, lang),
  commands: ['dive', 'dive daily', 'dive --players Ana,bot:expert --rules board', 'dive solve'],
});

// The cards follow the rules that the element has on show.
dive.addController({ hostUpdated: redraw });
dive.addController({ hostUpdated: () => followDaily(dive) });
