/** The reader of JFLAP ghosts, which is too heavy for a game that has none. */
export { readAutomaton } from '@fliperama/pacman-dfa/formats';
