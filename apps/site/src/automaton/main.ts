/** The workbench's page. */
import { automatonHelp } from '@fliperama/automata-element/help';
import '@fliperama/automata-element/workbench';
import { showGamePage } from '../shell/game-page.ts';
import { page } from './page.ts';

showGamePage(page, {
  game: document.createElement('fliperama-automaton'),
  rules: automatonHelp,
  commands: [
    'automaton run "re:(a+b)*abb" aabb abab',
    'automaton determinize "re:(a+b)*abb" --steps',
    'automaton compare "re:(a+b)*" "re:(a*b*)*"',
  ],
});
