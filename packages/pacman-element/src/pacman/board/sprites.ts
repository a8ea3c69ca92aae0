/** The game's figures. Each is drawn around the origin, with one tile as the unit. */

/** What the figures are drawn on. */
export type Pen = CanvasRenderingContext2D;

/** The colour of Pac-Man. */
export const YELLOW = '#ffd23f';
const TURN = 2 * Math.PI;
const RADIUS = 0.66;

/** Fills a circle. */
export function disc(pen: Pen, x: number, y: number, radius: number, color: string): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
}

/** Fills, or with a `width` strokes, a path written as in SVG. */
export function shape(pen: Pen, path: string, color: string, width?: number): void {
  pen.fillStyle = pen.strokeStyle = color;
  pen.lineCap = pen.lineJoin = 'round';
  pen.lineWidth = width ?? 1;
  pen[width ? 'stroke' : 'fill'](new Path2D(path));
}

/** Pac-Man, facing `angle`. His `mouth` goes from 0, shut, to 1, when nothing is left of him. */
export function drawPacman(pen: Pen, angle: number, mouth: number): void {
  pen.rotate(angle);
  // Facing left he is mirrored, so that his eye stays on top.
  if (Math.cos(angle) < -0.5) pen.scale(1, -1);
  pen.fillStyle = YELLOW;
  pen.beginPath();
  pen.moveTo(-0.14 * (1 - mouth), 0);
  pen.arc(0, 0, RADIUS, mouth * Math.PI, TURN - mouth * Math.PI);
  pen.fill();
  if (mouth < 0.35) disc(pen, -0.04, -0.36, 0.085, '#2a1c00');
}

/** A ring of sparks, `progress` (0 to 1) of the way out. */
export function drawBurst(pen: Pen, progress: number): void {
  for (let spark = 0; spark < 10; spark++) {
    pen.rotate(TURN / 10);
    disc(pen, 0.2 + progress, 0, 0.13 * (1 - progress), YELLOW);
  }
}

/** What each ghost wears, so that colour is not the only thing that tells them apart. */
const HATS = [
  'M-.5-.36L-.56-.88-.14-.6ZM.5-.36L.56-.88.14-.6Z',
  'M-.56-.5H.56V-.62H.3V-.94H-.3V-.62H-.56Z',
  'M-.04-.6V-.8A.13.13 0 1 1 .04-.8V-.6Z',
  'M-.3-.52L-.3-.86-.1-.68 .04-.96 .14-.68 .38-.82 .3-.52Z',
];

/** The body of the `index`th ghost. Its skirt ripples as `ripple` grows. */
export function drawGhostBody(pen: Pen, index: number, color: string, ripple: number): void {
  const half = RADIUS - 0.04;
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(0, -0.04, half, Math.PI, 0);
  for (let step = 0; step <= 24; step++) {
    const along = step / 24;
    pen.lineTo(half * (1 - 2 * along), 0.54 + 0.1 * Math.cos(along * 3 * TURN + ripple));
  }
  pen.fill();
  shape(pen, HATS[index % HATS.length] ?? '', color);
  // The second four ghosts wear the same hats, and buttons as well.
  if (index >= HATS.length) for (const x of [-0.2, 0, 0.2]) disc(pen, x, 0.3, 0.06, '#0008');
}

/** A ghost's eyes, looking towards `angle`. */
export function drawEyes(pen: Pen, angle: number): void {
  const dx = Math.cos(angle);
  const dy = Math.sin(angle);
  for (const x of [-0.25, 0.25]) {
    disc(pen, x + dx * 0.07, -0.12 + dy * 0.07, 0.21, '#fff');
    disc(pen, x + dx * 0.16, -0.12 + dy * 0.16, 0.11, '#1b1464');
  }
}

/** A scared ghost's face. When the fright is about to end, it scowls. */
export function drawScaredFace(pen: Pen, color: string, ending: boolean): void {
  for (const x of [-0.22, 0.22]) disc(pen, x, -0.14, 0.1, color);
  const face = ending
    ? 'M-.38-.4L-.1-.28M.38-.4L.1-.28M-.24.22H.24'
    : 'M-.36.26L-.22.14-.07.26.07.14.22.26.36.14';
  shape(pen, face, color, 0.08);
}
