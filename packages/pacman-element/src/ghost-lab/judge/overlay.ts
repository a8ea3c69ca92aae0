/** Draws the blind spots on the maze, and the loop that makes one of them safe. */
import type { Point } from '@fliperama/pacman-dfa';
import { drawPacman, type Pen } from '../../pacman/board/sprites.ts';
import type { Findings } from './judge.ts';

const SAFE = '#ff8fa9';
const UNDECIDED = '#ffd23f';
const GHOST = '#63e6a6';

/** Marks each safe tile with a cross and each undecided one with a question mark. */
export function drawFindings(pen: Pen, { spots, hunt }: Findings, chosen?: Point): void {
  pen.lineCap = pen.lineJoin = 'round';
  pen.globalAlpha = chosen ? 0.45 : 1;
  for (const tile of spots?.safeTiles ?? []) {
    mark(pen, tile, '#6b1537', SAFE, 'M-.2-.2.2.2M.2-.2-.2.2');
  }
  for (const tile of spots?.undecidedTiles ?? []) {
    mark(pen, tile, '#4d3d00', UNDECIDED, 'M-.18-.12A.18.18 0 1 1 0 .06M0 .3v.01');
  }
  pen.globalAlpha = 1;
  if (!chosen) return;
  if (hunt) {
    const entry = hunt.loop.slice(0, 1);
    pen.strokeStyle = GHOST;
    pen.setLineDash([0.01, 0.4]);
    trace(pen, [...hunt.path, ...entry], 0.2);
    pen.setLineDash([]);
    trace(pen, [...hunt.loop, ...entry], 0.24);
    hunt.loop.forEach((from, at) => at % 4 === 1 && arrowhead(pen, from, hunt.loop[at + 1]));
  }
  pen.translate(chosen.x, chosen.y);
  pen.strokeStyle = '#fff';
  pen.lineWidth = 0.14;
  pen.stroke(new Path2D('M1 0A1 1 0 0 0-1 0 1 1 0 0 0 1 0'));
  pen.scale(0.85, 0.85);
  drawPacman(pen, Math.PI, 0.2);
}

function mark(pen: Pen, { x, y }: Point, fill: string, line: string, shape: string): void {
  pen.save();
  pen.translate(x, y);
  pen.fillStyle = fill;
  pen.fillRect(-0.5, -0.5, 1, 1);
  pen.strokeStyle = line;
  pen.lineWidth = 0.12;
  pen.stroke(new Path2D(shape));
  pen.restore();
}

/** A step through a tunnel is a jump across the maze, and is left out. */
const adjoin = (one: Point, other: Point): boolean =>
  Math.abs(one.x - other.x) + Math.abs(one.y - other.y) <= 1;

function trace(pen: Pen, tiles: readonly Point[], width: number): void {
  pen.lineWidth = width;
  pen.beginPath();
  tiles.forEach((tile, at) => {
    const before = tiles[at - 1];
    if (before && adjoin(before, tile)) pen.lineTo(tile.x, tile.y);
    else pen.moveTo(tile.x, tile.y);
  });
  pen.stroke();
}

function arrowhead(pen: Pen, from: Point, to?: Point): void {
  if (!to || !adjoin(from, to)) return;
  pen.save();
  pen.translate(from.x, from.y);
  pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  pen.stroke(new Path2D('M.2-.36.6 0 .2.36'));
  pen.restore();
}

/** The place in a maze of this size that a pointer is over. The picture is centred in its canvas. */
export function pointUnder(event: MouseEvent, width: number, height: number): Point {
  const box = (event.target as Element).getBoundingClientRect();
  const tile = Math.min(box.width / width, box.height / height);
  return {
    x: (event.clientX - box.left - box.width / 2) / tile + (width - 1) / 2,
    y: (event.clientY - box.top - box.height / 2) / tile + (height - 1) / 2,
  };
}
