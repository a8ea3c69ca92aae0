/** Registers `<fliperama-pacman>`. */
export { PacmanElement } from '@fliperama/pacman-element';
