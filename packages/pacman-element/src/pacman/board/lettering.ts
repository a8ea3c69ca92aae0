/**
 * Text on the maze. Writing on a canvas that is in the page makes the browser lay the page out first,
 * in the middle of a frame, so each text is written once on a canvas of its own and copied from there.
 */
import type { Pen } from './sprites.ts';

const MOST_KEPT = 40;
const pictures = new Map<string, HTMLCanvasElement>();

/** Writes outlined text around the origin, `size` tiles high and at most `room` tiles wide. */
export function write(pen: Pen, text: string, color: string, size: number, room = Infinity): void {
  const tilePixels = pen.getTransform().a;
  const pixels = Math.ceil(size * tilePixels);
  const key = `${pixels} ${color} ${text}`;
  const picture = pictures.get(key) ?? pictureOf(text, color, pixels);
  if (pictures.size > MOST_KEPT) pictures.clear();
  pictures.set(key, picture);
  const width = Math.min(picture.width / tilePixels, room);
  const height = picture.height / tilePixels;
  pen.drawImage(picture, -width / 2, -height / 2, width, height);
}

function pictureOf(text: string, color: string, pixels: number): HTMLCanvasElement {
  const picture = document.createElement('canvas');
  const pen = picture.getContext('2d') as Pen;
  const font = (pen.font = `800 ${pixels}px ui-rounded, system-ui, sans-serif`);
  picture.width = pen.measureText(text).width + pixels;
  picture.height = 2 * pixels;
  // A new size has reset the pen.
  pen.font = font;
  pen.lineJoin = 'round';
  pen.lineWidth = 0.3 * pixels;
  pen.strokeStyle = '#08061a';
  pen.fillStyle = color;
  pen.strokeText(text, pixels / 2, 1.36 * pixels);
  pen.fillText(text, pixels / 2, 1.36 * pixels);
  return picture;
}
