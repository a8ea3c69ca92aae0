/** Pac-Man's page. */
import '@fliperama/pacman-element';
import { pacmanHelp } from '@fliperama/pacman-element/help';
import { followInAddress } from '../shell/address.ts';
import { showGamePage } from '../shell/game-page.ts';
import { page } from './page.ts';

const pacman = document.createElement('fliperama-pacman');

showGamePage(page, {
  game: pacman,
  usual: { 'show-automata': '', 'storage-key': 'fliperama-site-pacman' },
  rules: pacmanHelp,
  commands: ['pacman --tour', 'pacman daily', 'pacman simulate --games 10 --difficulty hard'],
});
followInAddress(pacman);
