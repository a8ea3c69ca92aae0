/** Where things are in the picture. The way down winds through four rows, one for each zone. */
import { FLOOR, ZONE_DEPTHS, zoneAt } from '@fliperama/dive-core/internal';

/** A position in the picture's own units. */
export type Point = readonly [x: number, y: number];

/** Every depth in the water, from the shallowest. */
export const DEPTHS = Array.from({ length: FLOOR }, (_, index) => index + 1);

/** Where the submarine's hatch is. */
export const HATCH: Point = [62, 96];

/** Whether the way down leads to the right at this depth. */
export function leadsRight(depth: number): boolean {
  return zoneAt(depth) % 2 === 0;
}

/** Where a depth's treasure lies. */
export function placeOf(depth: number): Point {
  if (depth === 0) return HATCH;
  const step = (depth - 1) % ZONE_DEPTHS;
  const across = 54 + step * 53;
  return [leadsRight(depth) ? across : 479 - across, 150 + zoneAt(depth) * 82 + step * 4];
}

/** The `transform` that moves a drawing to a point. */
export function at([x, y]: Point): string {
  return `translate(${x} ${y})`;
}
