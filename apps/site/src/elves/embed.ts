/** Puts the elf army in the embed builder. */
export { elvesSettings as settings } from '@fliperama/elves-element/embed-settings';
