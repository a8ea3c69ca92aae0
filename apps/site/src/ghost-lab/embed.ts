/** Puts the ghost lab in the embed builder. */
export { ghostLabSettings as settings } from '@fliperama/pacman-element/embed-settings';
