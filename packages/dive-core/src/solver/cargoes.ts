/**
 * Numbers the 4,845 cargoes that a diver can carry, so that they can index a table. The order in
 * which treasures were taken changes nothing, so `[7, 5]` and `[5, 7]` have one number.
 */
import { MAX_CARGO, ZONES, ZONE_VALUES } from '../game/sea.ts';

/** Treasures are worth from 0 to one less than this. */
export const VALUES = ZONES.length * ZONE_VALUES;

/** The number of the empty cargo. */
export const EMPTY = 0;

/** Every cargo by its number, and which cargo each becomes. */
export class Cargoes {
  /** The treasures of each cargo, cheapest first. Lighter cargoes come before heavier ones. */
  readonly all: readonly (readonly number[])[];
  private readonly dropped: Uint16Array;
  private readonly kept: Uint16Array;

  constructor() {
    const all: number[][] = [[]];
    for (const cargo of all) {
      if (cargo.length === MAX_CARGO) break;
      for (let value = cargo.at(-1) ?? 0; value < VALUES; value++) all.push([...cargo, value]);
    }
    const key = (cargo: readonly number[]): number =>
      cargo.reduce((digits, value) => digits * VALUES + value, 1);
    const numbers = new Map(all.map((cargo, number) => [key(cargo), number]));
    const find = (cargo: readonly number[]): number => numbers.get(key(cargo)) as number;
    this.all = all;
    this.dropped = Uint16Array.from(all, (cargo) => find(cargo.slice(1)));
    this.kept = new Uint16Array(all.length * VALUES);
    all.forEach((cargo, number) => {
      const held = cargo.slice(cargo.length < MAX_CARGO ? 0 : 1);
      for (let value = 0; value < VALUES; value++) {
        const place = held.findLastIndex((other) => other < value) + 1;
        this.kept[number * VALUES + value] = find(held.toSpliced(place, 0, value));
      }
    });
  }

  /** The number of the cargo that holds these treasures. */
  numberOf(treasures: readonly number[]): number {
    let cargo = EMPTY;
    for (const value of treasures) cargo = this.keeping(cargo, value);
    return cargo;
  }

  /** The cargo with a find added. Full hands give up their cheapest treasure for it. */
  keeping(cargo: number, value: number): number {
    return this.kept[cargo * VALUES + value] as number;
  }

  /** The cargo without its cheapest treasure. */
  dropping(cargo: number): number {
    return this.dropped[cargo] as number;
  }
}
