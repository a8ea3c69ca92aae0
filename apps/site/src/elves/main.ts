/** The elf army's page. */
import '@fliperama/elves-element';
import { howToPlay } from '@fliperama/elf-army/words';
import { showGamePage } from '../shell/game-page.ts';
import { page } from './page.ts';

showGamePage(page, {
  game: document.createElement('fliperama-elves'),
  rules: (lang) => howToPlay[lang],
  commands: ['elves attack', 'elves compare', 'elves campaign --horde 12'],
});
