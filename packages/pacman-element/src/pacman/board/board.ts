/** Draws a game on a canvas. It knows no rules and no clock: it is handed snapshots. */
import { prefersReducedMotion } from '@fliperama/element-kit';
import type { GameEvent, Maze, Point, Snapshot } from '@fliperama/pacman-dfa';
import { captionRow } from '@fliperama/pacman-dfa/internal';
import { drawDots } from './dots.ts';
import { drawFruit } from './fruit.ts';
import { write } from './lettering.ts';
import { SHOCK, paintGhost, paintPacman } from './movers.ts';
import { YELLOW, type Pen } from './sprites.ts';
import { Surface } from './surface.ts';

const POINTS_FRAMES = 60;

/** One moment of a game. */
export interface Scene {
  readonly maze: Maze;
  readonly now: Snapshot;
  /** The frame before, and how far (0 to 1) the movers are from there to `now`. */
  readonly before?: Snapshot;
  readonly blend?: number;
  /** A word or two over the maze. */
  readonly caption?: string;
  /** Draws under the movers, with a tile as the unit and the centre of tile (0, 0) as the origin. */
  readonly overlay?: (pen: Pen) => void;
}

/** The maze with all that is in it. The canvas's CSS `color` is that of the walls. */
export class Board {
  private readonly surface: Surface;
  private scene?: Scene;
  private points: (Point & { points: number; frame: number })[] = [];

  /** Follows the canvas's size until `signal` aborts. */
  constructor(canvas: HTMLCanvasElement, signal: AbortSignal) {
    this.surface = new Surface(canvas, signal, () => this.scene && this.draw(this.scene));
  }

  /** Takes a frame's events, to show points where they were won. */
  note(events: readonly GameEvent[], frame: number): void {
    for (const event of events) {
      if (event.type === 'ghost-eaten' || event.type === 'fruit-eaten') {
        this.points.push({ ...event, frame });
      }
    }
  }

  /** Draws a scene, and again whenever the canvas changes size or colour. */
  draw(scene: Scene): void {
    this.scene = scene;
    const { maze, now, before = now, blend = 1 } = scene;
    const time = prefersReducedMotion() ? 0 : now.frame + blend;
    const cleared = now.stage === 'cleared';
    const pen = this.surface.begin(maze, cleared ? 0.65 + 0.35 * Math.cos(time / 5) : 1);
    if (!pen) return;
    const at = ({ x, y }: Point, paint: () => void): void => {
      pen.save();
      pen.translate(x, y);
      paint();
      pen.restore();
    };
    const mover = (from: Point | undefined, to: Point, paint: () => void): void => {
      const { x, y } = between(from ?? to, to, blend);
      at({ x, y }, paint);
      // Half way through a tunnel, a mover shows at both of its mouths.
      const dx = x < 0 ? maze.width : x > maze.width - 1 ? -maze.width : 0;
      const dy = y < 0 ? maze.height : y > maze.height - 1 ? -maze.height : 0;
      if (dx || dy) at({ x: x + dx, y: y + dy }, paint);
    };

    drawDots(pen, maze.width, now.dots, time);
    const { fruit, pacman } = now;
    if (fruit) at(fruit, () => drawFruit(pen, fruit.kind));
    at({ x: 0, y: 0 }, () => scene.overlay?.(pen));
    mover(before.pacman, pacman, () => paintPacman(pen, now, time));
    if (!cleared && !(now.stage === 'dying' && now.stageProgress > SHOCK)) {
      now.ghosts.forEach((ghost, index) => {
        const paint = (): void => paintGhost(pen, ghost, index, time, now.fright?.warning);
        mover(before.ghosts[index], ghost, paint);
      });
    }

    this.points = this.points.filter(
      ({ frame }) => frame <= now.frame && now.frame < frame + POINTS_FRAMES,
    );
    for (const { x, y, points, frame } of this.points) {
      const rise = time && (time - frame) / POINTS_FRAMES;
      at({ x, y: y - rise }, () => write(pen, String(points), '#7ff0ff', 0.9, maze.width));
    }
    const { caption } = scene;
    if (!caption) return;
    const y = captionRow(maze);
    at({ x: (maze.width - 1) / 2, y }, () => write(pen, caption, YELLOW, 1.15, maze.width));
  }
}

/** A jump, through a tunnel or back to the start, is not smoothed. */
function between(from: Point, to: Point, blend: number): Point {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return Math.hypot(dx, dy) > 1 ? to : { x: from.x + dx * blend, y: from.y + dy * blend };
}
