/** The ghost lab's page. */
import '@fliperama/pacman-element/ghost-lab';
import { ghostLabHelp } from '@fliperama/pacman-element/help';
import { html } from 'lit';
import { showGamePage } from '../shell/game-page.ts';
import { page } from './page.ts';

showGamePage(page, {
  game: html`<fliperama-ghost-lab page-keys workbench-url="automaton.html"></fliperama-ghost-lab>`,
  rules: ghostLabHelp,
  commands: ['automaton check red', 'pacman blind-spots starter', 'pacman grade starter red'],
});
