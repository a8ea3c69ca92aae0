/** Registers `<fliperama-elves>`. */
export { ElvesElement } from '@fliperama/elves-element';
