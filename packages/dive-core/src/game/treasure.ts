/**
 * Treasure, face up and face down. A face-down chip is only its level: the value is drawn when the
 * chip is turned over, from those of its level that nobody has seen. The odds are those of a
 * shuffled trail, and no state has a secret to leak.
 */
import { FLOOR, ZONE_VALUES, valuesIn, zoneAt, zoneOf } from './sea.ts';

/** The levels, from 1 to 4, of one to three face-down chips. On the trail, an empty one is a blank. */
export type Stack = readonly number[];

/** One thing to carry: a treasure's value, or under board rules a stack until it comes aboard. */
export type Item = number | Stack;

/** The most chips in a stack. */
export const STACK_SIZE = 3;

/** The trail of the first dive: eight chips of each level, in level order. */
export const FULL_TRAIL: readonly Stack[] = Array.from({ length: FLOOR }, (_, place) => [
  zoneAt(place + 1) + 1,
]);

/** The values that can be seen in a cargo: under classic rules, all of them. */
export function faceUp(cargo: readonly Item[]): number[] {
  return cargo.filter((item) => typeof item === 'number');
}

/** The level of every face-down chip in a cargo. */
export function faceDown(cargo: readonly Item[]): number[] {
  const levels: number[] = [];
  for (const item of cargo)
    if (typeof item !== 'number') for (const level of item) levels.push(level);
  return levels;
}

/** What the face-up treasures are worth together. */
export function worth(cargo: readonly Item[]): number {
  let sum = 0;
  for (const item of cargo) if (typeof item === 'number') sum += item;
  return sum;
}

/** The level of a chip of this value. */
export function levelOf(value: number): number {
  return zoneOf(value) + 1;
}

/** The values that a face-down chip of this level may have. Each occurs twice, less those `seen`. */
export function unseenValues(level: number, seen: readonly number[]): number[] {
  const [min] = valuesIn(level - 1);
  const unseen: number[] = [];
  for (let value = min; value < min + ZONE_VALUES; value++) {
    let copies = 2;
    for (const each of seen) if (each === value) copies--;
    for (; copies > 0; copies--) unseen.push(value);
  }
  return unseen;
}
