/**
 * The expected score at the start of every possible turn, by dynamic programming.
 *
 * A loaded diver always uses air, so the turns with some amount of air depend only on turns with
 * less. The table therefore grows one layer at a time, from an empty tank, where all is worth 0.
 */
import { FLOOR, ZONE_VALUES, zoneAt } from '../game/sea.ts';
import { worth } from '../game/treasure.ts';
import { destination } from '../turn/swim.ts';
import { Cargoes, EMPTY, VALUES } from './cargoes.ts';
import { HIGHEST_ROLL, LOWEST_ROLL, chanceOf, type Position } from './position.ts';

/** The scores for one amount of air: a cell for each cargo, direction and depth. */
type Layer = Float64Array;

const DEPTHS = FLOOR + 1;

function cell(cargo: number, returning: boolean, depth: number): number {
  return (2 * cargo + (returning ? 1 : 0)) * DEPTHS + depth;
}

function read(layer: Layer, cargo: number, returning: boolean, depth: number): number {
  return layer[cell(cargo, returning, depth)] as number;
}

/** Expected scores under best play. It takes 2.6 MB for each unit of the most air asked about. */
export class ScoreTable {
  private readonly cargoes = new Cargoes();
  private readonly layerSize = cell(this.cargoes.all.length, false, 0);
  private readonly layers: Layer[] = [new Float64Array(this.layerSize)];
  /** For the cargo in hand, what it is worth to end a swim at each depth. */
  private readonly arrivals = new Float64Array(DEPTHS);

  /** The expected score of a diver who is about to breathe. */
  scoreOf({ air, depth, returning, cargo }: Position): number {
    while (this.layers.length <= air) this.addLayer();
    return read(this.layers[air] as Layer, this.cargoes.numberOf(cargo), returning, depth);
  }

  /** A number that two positions share only if they are the same to the solver. */
  keyOf({ air, depth, returning, cargo }: Position): number {
    return air * this.layerSize + cell(this.cargoes.numberOf(cargo), returning, depth);
  }

  private addLayer(): void {
    const layer = new Float64Array(this.layerSize);
    for (let cargo = EMPTY + 1; cargo < this.cargoes.all.length; cargo++) {
      this.fillLoaded(layer, cargo, true);
      this.fillLoaded(layer, cargo, false);
    }
    this.fillEmpty(layer);
    this.layers.push(layer);
  }

  private fillLoaded(layer: Layer, cargo: number, returning: boolean): void {
    const treasures = this.cargoes.all[cargo] as readonly number[];
    const weight = treasures.length;
    const afterBreathing = this.layers[Math.max(0, this.layers.length - weight)] as Layer;
    // The cheapest treasure is always the one to drop: all weigh the same.
    const lighter = returning && weight === 1 ? cargo : this.cargoes.dropping(cargo);
    this.arrivals[0] = worth(treasures);
    for (let depth = 1; depth <= FLOOR; depth++) {
      this.arrivals[depth] = Math.max(
        this.search(afterBreathing, cargo, returning, depth),
        read(afterBreathing, lighter, returning, depth),
      );
    }
    for (let depth = 1; depth <= FLOOR; depth++) {
      const turnBack = returning ? 0 : read(layer, cargo, true, depth);
      const swim = this.swim(depth, returning, weight);
      layer[cell(cargo, returning, depth)] = Math.max(swim, turnBack);
    }
  }

  /** An empty diver uses no air but only goes deeper, so these are filled from the floor up. */
  private fillEmpty(layer: Layer): void {
    // The game's one cycle: on the floor, searching is free until the best find comes.
    const bestFind = read(layer, this.cargoes.keeping(EMPTY, VALUES - 1), false, FLOOR);
    layer[cell(EMPTY, false, FLOOR)] = this.arrivals[FLOOR] = bestFind;
    for (let depth = FLOOR - 1; depth >= 0; depth--) {
      layer[cell(EMPTY, false, depth)] = this.swim(depth, false, 0);
      if (depth > 0) this.arrivals[depth] = this.search(layer, EMPTY, false, depth);
    }
  }

  /** Any find may be left, so a search is never worse than a pass. */
  private search(next: Layer, cargo: number, returning: boolean, depth: number): number {
    const leave = read(next, cargo, returning, depth);
    const cheapest = zoneAt(depth) * ZONE_VALUES;
    let sum = 0;
    for (let find = cheapest; find < cheapest + ZONE_VALUES; find++) {
      const keep = read(next, this.cargoes.keeping(cargo, find), returning, depth);
      sum += keep > leave ? keep : leave;
    }
    return sum / ZONE_VALUES;
  }

  private swim(from: number, returning: boolean, weight: number): number {
    let mean = 0;
    for (let roll = LOWEST_ROLL; roll <= HIGHEST_ROLL; roll++) {
      const to = destination(from, returning, roll, weight);
      mean += chanceOf(roll) * (this.arrivals[to] as number);
    }
    return mean;
  }
}
