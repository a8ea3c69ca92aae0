/** The dots and the energizers. */
import { DOT, ENERGIZER } from '@fliperama/pacman-dfa/internal';
import { disc, type Pen } from './sprites.ts';

const COLOR = '#ffe3c2';

/** Draws those of a maze `width` tiles wide. The energizers pulse with `time`. */
export function drawDots(pen: Pen, width: number, dots: Uint8Array, time: number): void {
  const pulse = 0.34 + 0.05 * Math.sin(time / 7);
  const small = new Path2D();
  dots.forEach((dot, tile) => {
    const x = tile % width;
    const y = Math.floor(tile / width);
    if (dot === DOT) {
      small.moveTo(x, y);
      small.arc(x, y, 0.12, 0, 2 * Math.PI);
    } else if (dot === ENERGIZER) {
      disc(pen, x, y, pulse * 1.5, `${COLOR}30`);
      disc(pen, x, y, pulse, COLOR);
    }
  });
  pen.fillStyle = COLOR;
  pen.fill(small);
}
