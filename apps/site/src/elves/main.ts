/** The elf army's page. */
import '@fliperama/elves-element';
import { howToPlay } from '@fliperama/elf-army/words';
import { html } from 'lit';
import { showGamePage } from '../shell/game-page.ts';
import { page } from './page.ts';

showGamePage(page, {
  game: html`<fliperama-elves></fliperama-elves>`,
  rules: (lang) => howToPlay[lang],
  commands: ['elves attack', 'elves compare', 'elves campaign --horde 12'],
});
