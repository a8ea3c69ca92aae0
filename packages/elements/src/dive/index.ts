/** Registers `<fliperama-dive>`. */
export { DiveElement } from '@fliperama/dive-element';
