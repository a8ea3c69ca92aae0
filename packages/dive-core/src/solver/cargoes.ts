/**
 * Numbers the 4,845 cargoes that a diver can carry, so that they can index a table. The order in
 * which treasures were taken changes nothing, so `[7, 5]` and `[5, 7]` have one number.
 */
import { MAX_CARGO, ZONES, ZONE_VALUES } from '../game/sea.ts';

/** Treasures are worth from 0 to one less than this. */
export const VALUES = ZONES.length * ZONE_VALUES;

/** The number of the empty cargo. */
export const EMPTY = 0;

/** The ways to choose up to four of 16 values, with repeats. */
const COUNT = 4845;

/** Every cargo by its number, and which cargo each becomes. */
export class Cargoes {
  /** What each cargo scores aboard. Lighter cargoes come before heavier ones. */
  readonly worths = [0];
  /** The number of the first cargo of each weight, and then how many there are in all. */
  readonly firsts = [EMPTY, EMPTY + 1];
  private readonly dropped = new Uint16Array(COUNT);
  private readonly kept = new Uint16Array(COUNT * VALUES);

  /** Each cargo is a lighter one, its stem, and a treasure that is at least as dear as any of those. */
  constructor() {
    const { worths, firsts } = this;
    const stems = [EMPTY];
    const dearest = [0];
    for (let weight = 0; weight < MAX_CARGO; weight++) {
      for (let stem = firsts[weight] as number; stem < (firsts[weight + 1] as number); stem++) {
        for (let value = dearest[stem] as number; value < VALUES; value++) {
          this.kept[stem * VALUES + value] = worths.length;
          worths.push((worths[stem] as number) + value);
          stems.push(stem);
          dearest.push(value);
        }
      }
      firsts.push(worths.length);
    }
    for (let cargo = EMPTY + 1; cargo < COUNT; cargo++)
      this.link(cargo, stems[cargo] as number, dearest[cargo] as number);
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

  /** A change to a cargo is the same change to its stem, with the dearest treasure put back. */
  private link(cargo: number, stem: number, dearest: number): void {
    const lighter = stem === EMPTY ? EMPTY : this.keeping(this.dropping(stem), dearest);
    this.dropped[cargo] = lighter;
    if (cargo >= (this.firsts[MAX_CARGO] as number)) {
      this.kept.copyWithin(cargo * VALUES, lighter * VALUES, (lighter + 1) * VALUES);
      return;
    }
    for (let value = 0; value < dearest; value++)
      this.kept[cargo * VALUES + value] = this.keeping(this.keeping(stem, value), dearest);
  }
}
