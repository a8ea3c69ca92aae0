/** The elf army's page. */
import '@fliperama/elements/elves';
import { howToPlay } from '@fliperama/elf-army/internal';
import { html } from 'lit';
import { showGamePage } from '../frame/game-page.ts';

showGamePage({
  name: 'elves',
  game: html`<fliperama-elves></fliperama-elves>`,
  rules: (lang) => howToPlay[lang],
  commands: ['elves attack', 'elves compare', 'elves campaign --horde 12'],
});
