/** Keeps the diagram's view still while it is drawn on, so that a state stays where it was put. */
import type { Draft } from '@fliperama/automata';
import type { Rect } from '@fliperama/automata/diagram';
import { toSheet } from '../diagram/to-sheet.ts';

/** The part of the sheet that was in sight at the latest press. */
export class SteadyView {
  private held?: { readonly origin: Draft; readonly rect: Rect };

  /** Holds what `figure` shows, for as long as the work descends from `origin`. */
  hold(figure: Element, origin: Draft): void {
    const sheet = figure.querySelector('svg');
    if (!sheet) return;
    const matrix = toSheet(sheet);
    const { left, top, width, height } = figure.getBoundingClientRect();
    const { x, y } = new DOMPoint(left + width / 2, top + height / 2).matrixTransform(matrix);
    const inner = { width: width - 2 * figure.clientLeft, height: height - 2 * figure.clientTop };
    this.held = {
      origin,
      rect: { x, y, width: inner.width * matrix.a, height: inner.height * matrix.d },
    };
  }

  /** Lets the view fit the drawing again. */
  release(): void {
    this.held = undefined;
  }

  /** The held view, if there is one, grown where the `drawing` has left it. */
  around(origin: Draft, drawing?: Rect): Rect | undefined {
    if (this.held?.origin !== origin) return undefined;
    const rects = drawing ? [this.held.rect, drawing] : [this.held.rect];
    const left = Math.min(...rects.map((it) => it.x - it.width / 2));
    const right = Math.max(...rects.map((it) => it.x + it.width / 2));
    const top = Math.min(...rects.map((it) => it.y - it.height / 2));
    const bottom = Math.max(...rects.map((it) => it.y + it.height / 2));
    return {
      x: (left + right) / 2,
      y: (top + bottom) / 2,
      width: right - left,
      height: bottom - top,
    };
  }
}
