/** The dive's page. */
import { howToPlay } from '@fliperama/dive-core/words';
import '@fliperama/dive-element';
import { showGamePage } from '../shell/game-page.ts';
import { OnlinePage } from './online.ts';
import { page } from './page.ts';

const dive = document.createElement('fliperama-dive');
const online = new OnlinePage(dive);

const redraw = showGamePage(page, {
  game: dive,
  usual: { 'storage-key': 'fliperama-site-dive' },
  offer: (lang) => online.renderOffer(lang),
  rules: (lang) => howToPlay(dive.rulesOnShow.rules, dive.rulesOnShow.air, lang),
  commands: ['dive', 'dive --players Ana,bot:expert --rules board', 'dive solve'],
});

// The cards follow the rules that the element has on show.
dive.addController({ hostUpdated: redraw });
