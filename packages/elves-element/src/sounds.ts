/** The notes of the battlefield. */
import type { Note } from '@fliperama/element-kit';

/** An arrow. */
export const TWANG: Note[] = [[1100, 300, 0.08]];

/** A dwarf who falls. */
export const THUD: Note[] = [[220, 60, 0.16]];

/** The horde's end. */
export const VICTORY: Note[] = [523, 659, 784, 1047].map((pitch) => [pitch, pitch, 0.13]);
