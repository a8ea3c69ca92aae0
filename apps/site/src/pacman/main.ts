/** Pac-Man's page. */
import '@fliperama/pacman-element';
import { pacmanHelp } from '@fliperama/pacman-element/help';
import { showGamePage } from '../shell/game-page.ts';
import { page } from './page.ts';

showGamePage(page, {
  game: document.createElement('fliperama-pacman'),
  usual: { 'show-automata': '', 'storage-key': 'fliperama-site-pacman' },
  rules: pacmanHelp,
  commands: ['pacman --tour', 'pacman daily', 'pacman simulate --games 10 --difficulty hard'],
});
