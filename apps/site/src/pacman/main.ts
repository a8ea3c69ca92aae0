/** Pac-Man's page. */
import '@fliperama/pacman-element';
import { pacmanHelp } from '@fliperama/pacman-element/help';
import { html } from 'lit';
import { showGamePage } from '../shell/game-page.ts';
import { page } from './page.ts';

showGamePage(page, {
  game: html`<fliperama-pacman page-keys show-automata></fliperama-pacman>`,
  rules: pacmanHelp,
  commands: ['pacman', 'pacman simulate --games 10 --difficulty hard'],
});
