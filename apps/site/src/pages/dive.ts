/** The dive's page. */
import { DEFAULT_AIR, words } from '@fliperama/dive-core/internal';
import '@fliperama/elements/dive';
import { html } from 'lit';
import { showGamePage } from '../frame/game-page.ts';

showGamePage({
  name: 'dive',
  game: html`<fliperama-dive page-keys storage-key="fliperama-site-dive"></fliperama-dive>`,
  rules: (lang) => words[lang].rules(DEFAULT_AIR),
  commands: ['dive', 'dive --players Ana,bot:expert --rules board', 'dive solve'],
});
