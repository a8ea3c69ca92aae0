/** The movers as text. Each differs by its characters too, so colour is never needed. */
import type { Direction, Snapshot } from '@fliperama/pacman-dfa';
import type { Picture } from '../terminal/picture.ts';

/** Pac-Man's colour. */
export const YELLOW = 220;
/** The colour of labels. */
export const GREY = 247;
const WHITE = 231;
const SCARED = 69;
const BLINK_FRAMES = 15;
const BY_NAME = new Map(Object.entries({ red: 203, lilac: 177, blue: 45, orange: 214 }));
const BY_PLACE = [84, 212, 187, 122, 174, 148, 152, 180];
const MOUTHS: Readonly<Record<Direction, string>> = { up: 'V', down: 'Λ', left: '>', right: '<' };

/** Three cells: a face, cut out of a block, between two sides. */
export interface Sprite {
  readonly sides: string;
  readonly face: string;
  readonly color: number;
}

/** Pac-Man, with his mouth open or shut. */
export function pacmanSprite(heading: Direction, open: boolean): Sprite {
  const shut = heading === 'up' || heading === 'down' ? '|' : '-';
  return { sides: '▐▌', face: open ? MOUTHS[heading] : shut, color: YELLOW };
}

/** The `index`th ghost: its initial, or its number where initials repeat; else how it feels. */
export function ghostSprite(now: Snapshot, index: number): Sprite {
  const { name = '', mode } = now.ghosts[index] ?? {};
  if (mode === 'eaten') return { sides: '°°', face: '', color: WHITE };
  if (mode === 'scared') {
    const warning = now.fright?.warning && Math.floor(now.frame / BLINK_FRAMES) % 2 === 0;
    return { sides: '▟▙', face: warning ? '!' : '~', color: warning ? WHITE : SCARED };
  }
  const initials = now.ghosts.map((ghost) => ghost.name.charAt(0).toUpperCase());
  const apart = new Set(initials).size === initials.length && /^[A-Z]+$/.test(initials.join(''));
  const face = (apart && initials[index]) || String(index + 1);
  return { sides: '▟▙', face, color: BY_NAME.get(name) ?? BY_PLACE[index] ?? WHITE };
}

/** Draws a sprite with its face at a column and row. */
export function drawSprite(picture: Picture, column: number, row: number, sprite: Sprite): void {
  const { sides, face, color } = sprite;
  picture.write(column - 1, row, sides.charAt(0), { color });
  picture.write(column, row, face, { color, inverse: true });
  picture.write(column + 1, row, sides.charAt(1), { color });
}
