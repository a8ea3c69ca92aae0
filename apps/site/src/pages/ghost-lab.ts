/** The ghost lab's page. */
import '@fliperama/elements/ghost-lab';
import { labWords } from '@fliperama/pacman-dfa/internal/words';
import { html } from 'lit';
import { showGamePage } from '../frame/game-page.ts';

showGamePage({
  name: 'ghost-lab',
  game: html`<fliperama-ghost-lab page-keys></fliperama-ghost-lab>`,
  rules: (lang) => labWords[lang].steps,
  commands: ['automaton check red', 'pacman blind-spots starter', 'pacman grade starter red'],
});
