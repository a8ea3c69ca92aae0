/** The measures of the sea and the tank. */

/** The depth of the sea floor. The submarine is at 0. */
export const FLOOR = 32;
/** The air in the tank, unless a game asks for another amount. */
export const DEFAULT_AIR = 25;
/** The most air that a tank holds. */
export const MAX_AIR = 60;
/** The most divers in a game. */
export const MAX_DIVERS = 6;
/** The most treasures that a diver carries. */
export const MAX_CARGO = 4;
/** The sides of each of the two dice. */
export const DIE_SIDES = 3;
/** The depths in each zone. */
export const ZONE_DEPTHS = 8;
/** The different values that are found in each zone. */
export const ZONE_VALUES = 4;
/** The zones, from the shallowest. */
export const ZONES = [0, 1, 2, 3] as const;

/** The zone of a depth from 1 to 32. */
export function zoneAt(depth: number): number {
  return Math.floor((depth - 1) / ZONE_DEPTHS);
}

/** The zone where a treasure of this value is found. */
export function zoneOf(value: number): number {
  return Math.floor(value / ZONE_VALUES);
}

/** The least and the most that a find in this zone is worth. */
export function valuesIn(zone: number): readonly [min: number, max: number] {
  return [zone * ZONE_VALUES, (zone + 1) * ZONE_VALUES - 1];
}
