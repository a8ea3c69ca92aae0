/** A canvas that stays sharp at any size and pixel ratio, and is drawn on in tiles. */
import { windowOf } from '@fliperama/element-kit';
import type { Maze } from '@fliperama/pacman-dfa';
import type { Pen } from './sprites.ts';
import { drawWalls } from './walls.ts';

/** The room around the maze for its glow, in tiles. */
const MARGIN = 0.15;
const MAX_PIXELS = 4096;

/** Keeps a canvas fitted to its box, and the maze's walls ready to copy onto it. */
export class Surface {
  private readonly canvas: HTMLCanvasElement;
  private walls?: { maze: Maze; image: HTMLCanvasElement };
  private tilePixels = 16;

  /** Calls `resized` when the picture is lost or stale, and must be drawn again, until `signal` aborts. */
  constructor(canvas: HTMLCanvasElement, signal: AbortSignal, resized: () => void) {
    this.canvas = canvas;
    let request = 0;
    const refit = (): void => {
      // Resizing a canvas inside the observer's own callback would be reported as a loop.
      cancelAnimationFrame(request);
      request = requestAnimationFrame(() => {
        this.walls = undefined;
        resized();
      });
    };
    const observer = new ResizeObserver(refit);
    observer.observe(canvas);
    // Zooming, or moving to another screen, changes the pixel ratio and maybe not the box.
    windowOf(canvas).addEventListener('resize', refit, { signal });
    // The style sheet gives the canvas's colours a transition, so no frame has to ask for them.
    canvas.addEventListener('transitionend', refit, { signal });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      cancelAnimationFrame(request);
    });
  }

  /** Starts a picture with the walls alone. The pen it returns has tile (0, 0) at its origin. */
  begin(maze: Maze, wallOpacity = 1): Pen | undefined {
    if (this.walls?.maze !== maze) this.walls = { maze, image: this.fit(maze) };
    const pen = this.canvas.getContext('2d');
    if (!pen) return undefined;
    pen.resetTransform();
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    pen.globalAlpha = wallOpacity;
    pen.drawImage(this.walls.image, 0, 0);
    pen.globalAlpha = 1;
    return this.inTiles(pen);
  }

  private fit(maze: Maze): HTMLCanvasElement {
    const { canvas } = this;
    const columns = maze.width + 2 * MARGIN;
    const rows = maze.height + 2 * MARGIN;
    // The box takes its height from this shape, and must have it before it is measured.
    canvas.width = columns * 10;
    canvas.height = rows * 10;
    const shown = Math.min(canvas.clientWidth / columns, canvas.clientHeight / rows);
    const most = MAX_PIXELS / Math.max(columns, rows);
    this.tilePixels = Math.min(Math.max(shown * devicePixelRatio, 4), most);
    const image = document.createElement('canvas');
    image.width = canvas.width = Math.round(columns * this.tilePixels);
    image.height = canvas.height = Math.round(rows * this.tilePixels);
    const style = getComputedStyle(canvas);
    const colors = { line: style.color, floor: style.backgroundColor };
    const pen = image.getContext('2d');
    if (pen) drawWalls(this.inTiles(pen), maze, colors, this.tilePixels);
    return image;
  }

  private inTiles(pen: Pen): Pen {
    const offset = (MARGIN + 0.5) * this.tilePixels;
    pen.setTransform(this.tilePixels, 0, 0, this.tilePixels, offset, offset);
    return pen;
  }
}
