/** The four directions, by name for people and by number for the rules. */

/** Anticlockwise from up, which is also the order in which a ghost with no preference tries them. */
export const directions = ['up', 'left', 'down', 'right'] as const;

/** A direction on the screen, and one of Pac-Man's four keys. */
export type Direction = (typeof directions)[number];

/** An index into {@link directions}, or {@link NONE}. */
export type Heading = number;

/** No direction, tile or symbol. */
export const NONE = -1;
/** The heading up the screen. */
export const UP = 0;
/** The heading to the left. */
export const LEFT = 1;
/** The heading down the screen. */
export const DOWN = 2;
/** The heading to the right. */
export const RIGHT = 3;

/** The heading that goes back. */
export const opposite = (heading: Heading): Heading => heading ^ 2;

/** How one step changes the column. */
export const stepX = (heading: Heading): number => (heading & 1 ? heading - 2 : 0);

/** How one step changes the row. */
export const stepY = (heading: Heading): number => (heading & 1 ? 0 : heading - 1);

/** Whether a set of exits, one bit for each heading, holds this one. */
export const isOpen = (exits: number, heading: Heading): boolean => (exits & (1 << heading)) !== 0;

/** How many exits a set holds. */
export const countExits = (exits: number): number =>
  (exits & 1) + ((exits >> 1) & 1) + ((exits >> 2) & 1) + (exits >> 3);

/** The first heading in a set of exits, or `NONE` if it is empty. */
export const firstExit = (exits: number): Heading => 31 - Math.clz32(exits & -exits);
