/** How Pac-Man and the ghosts look at each moment of a game. Each is drawn around the origin. */
import type { Direction, GhostSnapshot, Snapshot } from '@fliperama/pacman-dfa';
import {
  drawBurst,
  drawEyes,
  drawGhostBody,
  drawPacman,
  drawScaredFace,
  type Pen,
} from './sprites.ts';

const QUARTER = Math.PI / 2;
const ANGLES: Readonly<Record<Direction, number>> = {
  right: 0,
  down: QUARTER,
  left: 2 * QUARTER,
  up: -QUARTER,
};
const BY_NAME = new Map(
  Object.entries({ red: '#ff5468', lilac: '#cf9bff', blue: '#3fd4ff', orange: '#ffa040' }),
);
const BY_PLACE = ['#63e6a6', '#ff8ad4', '#e6e0a8', '#7ff0e0', '#e8a798', '#b8e04a', '#b8c8e0'];
const RESTING_MOUTH = 0.2;
/** The part of the `dying` pause for which everybody stands still, so that the cause can be seen. */
export const SHOCK = 0.2;
const VANISHED = 0.8;

/** Draws Pac-Man. `time` counts frames, and stands still under reduced motion. */
export function paintPacman(pen: Pen, now: Snapshot, time: number): void {
  const { stage, stageProgress: progress, pacman } = now;
  if (stage === 'over') return;
  if (stage !== 'dying' || progress < SHOCK) {
    const chomp =
      pacman.moving && time ? 0.02 + 0.26 * Math.abs(Math.sin(time / 5)) : RESTING_MOUTH;
    drawPacman(pen, ANGLES[pacman.heading], chomp);
  } else if (progress < VANISHED) {
    drawPacman(pen, ANGLES.up, (progress - SHOCK) / (VANISHED - SHOCK));
  } else drawBurst(pen, (progress - VANISHED) / (1 - VANISHED));
}

/** Draws the `index`th ghost. With a `warning`, its fright is about to end. */
export function paintGhost(
  pen: Pen,
  { name, mode, heading }: GhostSnapshot,
  index: number,
  time: number,
  warning = false,
): void {
  const ripple = time / 4 + index;
  if (mode === 'scared') {
    // Two flashes a second, which is under the limit for photosensitive players.
    const pale = warning && time % 30 < 15;
    drawGhostBody(pen, index, pale ? '#f4f1ff' : '#3a45e8', ripple);
    drawScaredFace(pen, pale ? '#d41c48' : '#ffe3c2', warning);
    return;
  }
  const color = BY_NAME.get(name) ?? BY_PLACE[index] ?? '#d8b080';
  if (mode !== 'eaten') drawGhostBody(pen, index, color, ripple);
  drawEyes(pen, ANGLES[heading]);
}

/** Draws Pac-Man and then each ghost, at rest, one to a square canvas. */
export function paintPortraits(canvases: Iterable<HTMLCanvasElement>, now: Snapshot): void {
  [...canvases].forEach((canvas, index) => {
    const pen = canvas.getContext('2d');
    const ghost = now.ghosts[index - 1];
    const { width } = canvas;
    if (!pen) return;
    pen.resetTransform();
    pen.clearRect(0, 0, width, width);
    pen.setTransform(width / 1.9, 0, 0, width / 1.9, width / 2, width * (ghost ? 0.57 : 0.5));
    if (ghost) paintGhost(pen, { ...ghost, mode: 'roaming', heading: 'right' }, index - 1, 0);
    else drawPacman(pen, 0, RESTING_MOUTH);
  });
}
