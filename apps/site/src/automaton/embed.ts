/** Puts the workbench in the embed builder. */
export { automatonSettings as settings } from '@fliperama/automata-element/embed-settings';
