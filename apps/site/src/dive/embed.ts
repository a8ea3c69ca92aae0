/** Puts the dive in the embed builder. */
export { diveSettings as settings } from '@fliperama/dive-element/embed-settings';
