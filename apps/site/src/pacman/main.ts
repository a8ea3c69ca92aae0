/** Pac-Man's page. */
import '@fliperama/pacman-element';
import { words } from '@fliperama/pacman-dfa/internal/words';
import { html } from 'lit';
import { showGamePage } from '../shell/game-page.ts';
import { page } from './page.ts';

showGamePage(page, {
  game: html`<fliperama-pacman page-keys show-automata></fliperama-pacman>`,
  rules: (lang) => words[lang].rules,
  commands: ['pacman', 'pacman simulate --games 10 --difficulty hard'],
});
