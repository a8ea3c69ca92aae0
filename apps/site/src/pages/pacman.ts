/** Pac-Man's page. */
import '@fliperama/elements/pacman';
import { words } from '@fliperama/pacman-dfa/internal/words';
import { html } from 'lit';
import { showGamePage } from '../frame/game-page.ts';

showGamePage({
  name: 'pacman',
  game: html`<fliperama-pacman page-keys show-automata></fliperama-pacman>`,
  rules: (lang) => words[lang].rules,
  commands: ['pacman', 'pacman simulate --games 10 --difficulty hard'],
});
