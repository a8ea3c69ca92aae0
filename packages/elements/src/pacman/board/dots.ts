/** The dots and the energizers. */
import { DOT, ENERGIZER } from '@fliperama/pacman-dfa/internal';
import { disc, type Pen } from './sprites.ts';

const COLOR = '#ffe3c2';

/** Draws a maze's dots. Their path is traced again only when one has come or gone. */
export class Dots {
  private traced?: { width: number; dots: Uint8Array; path: Path2D };

  /** The energizers pulse with `time`. */
  draw(pen: Pen, width: number, dots: Uint8Array, time: number): void {
    const { traced } = this;
    const same =
      traced?.width === width &&
      traced.dots.length === dots.length &&
      traced.dots.every((dot, tile) => dot === dots[tile]);
    const path = same ? traced.path : new Path2D();
    const pulse = 0.34 + 0.05 * Math.sin(time / 7);
    dots.forEach((dot, tile) => {
      const x = tile % width;
      const y = Math.floor(tile / width);
      if (dot === DOT && !same) {
        path.moveTo(x, y);
        path.arc(x, y, 0.12, 0, 2 * Math.PI);
      } else if (dot === ENERGIZER) {
        disc(pen, x, y, pulse * 1.5, `${COLOR}30`);
        disc(pen, x, y, pulse, COLOR);
      }
    });
    pen.fillStyle = COLOR;
    pen.fill(path);
    this.traced = { width, dots, path };
  }
}
