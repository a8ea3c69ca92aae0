/** Puts Pac-Man in the embed builder. */
export { pacmanSettings as settings } from '@fliperama/pacman-element/embed-settings';
