/** The ghost lab's page. */
import '@fliperama/pacman-element/ghost-lab';
import { ghostLabHelp } from '@fliperama/pacman-element/help';
import { showGamePage } from '../shell/game-page.ts';
import { page } from './page.ts';

const lab = document.createElement('fliperama-ghost-lab');
lab.setAttribute('workbench-url', 'automaton.html');

showGamePage(page, {
  game: lab,
  rules: ghostLabHelp,
  commands: ['automaton check red', 'pacman blind-spots starter', 'pacman grade starter red'],
});
