/** Seeded random numbers that are the same on every platform. */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { checkWholeNumber } from './numbers.ts';

/** Seeds run from 0 to this. */
export const MAX_SEED = 0xffff_ffff;

/** A generator's position in its sequence, as plain data that a game state can hold. */
export type RandomState = readonly number[];

/** A stream of random numbers. Drawing changes it; {@link Random.state} is a snapshot. */
export class Random {
  private readonly generator: RandomGenerator;

  /** Starts from a seed, or goes on from a snapshot. */
  constructor(from: number | RandomState) {
    if (typeof from === 'object') {
      this.generator = xoroshiro128plusFromState(from);
    } else {
      const generator = xoroshiro128plus(checkWholeNumber('seed', from, 0, MAX_SEED));
      // Without the jump, neighbouring seeds give patterned first draws.
      generator.jump();
      this.generator = generator;
    }
  }

  /** Where the stream stands now. */
  get state(): RandomState {
    return this.generator.getState();
  }

  /** A whole number from `min` to `max`, both included, each equally likely. */
  int(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    return this.int(0, MAX_SEED) < probability * (MAX_SEED + 1);
  }

  /** One of the items, each equally likely. */
  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('There is nothing to pick from.');
    return items[this.int(0, items.length - 1)] as Item;
  }

  /** A copy of the items in random order. */
  shuffle<Item>(items: readonly Item[]): Item[] {
    const rest = [...items];
    return items.map(() => rest.splice(this.int(0, rest.length - 1), 1)[0] as Item);
  }
}

/**
 * A seed for a game that was given none; short, so that it is easy to type again. It is for views:
 * lint keeps it from the rules, which are deterministic.
 */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

/** The seed of a run's `index`th part. Runs with neighbouring seeds share no pattern of parts. */
export function deriveSeed(seed: number, index: number): number {
  return scramble(scramble(seed) + Math.imul(index + 1, 0x9e3779b9));
}

/** MurmurHash3's finaliser: a one-to-one mix of 32 bits. */
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}
