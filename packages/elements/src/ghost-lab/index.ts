/** Registers `<fliperama-ghost-lab>`. */
export { GhostLabElement } from '@fliperama/pacman-element/ghost-lab';
