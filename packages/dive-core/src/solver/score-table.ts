/**
 * The expected score at the start of every possible turn, by dynamic programming.
 *
 * A loaded diver always uses air, so the turns with some amount of air depend only on turns with
 * less. The table therefore grows one layer at a time, from an empty tank, where all is worth 0.
 */
import { FLOOR, MAX_CARGO, ZONES, ZONE_DEPTHS, ZONE_VALUES } from '../game/sea.ts';
import { worth } from '../game/treasure.ts';
import { destination } from '../turn/swim.ts';
import { Cargoes, EMPTY, VALUES } from './cargoes.ts';
import { ROLLS, chanceOf, type Position } from './position.ts';

/** The scores for one amount of air: a cell for each cargo, direction and depth. */
type Layer = Float64Array;

const DEPTHS = FLOOR + 1;

/** Where the cells of a cargo and direction begin. One follows for each depth. */
function row(cargo: number, returning: boolean): number {
  return (2 * cargo + (returning ? 1 : 0)) * DEPTHS;
}

/** Expected scores under best play. It takes 2.6 MB for each unit of the most air asked about. */
export class ScoreTable {
  private readonly cargoes = new Cargoes();
  private readonly layerSize = row(this.cargoes.all.length, false);
  private readonly layers: Layer[] = [new Float64Array(this.layerSize)];
  /** For the cargo in hand, what it is worth to end a swim at each depth. */
  private readonly arrivals = new Float64Array(DEPTHS);
  private readonly chances = Float64Array.from(ROLLS, chanceOf);
  private readonly destinations = Array.from({ length: 2 * (MAX_CARGO + 1) }, (_, index) =>
    destinationsOf(Math.floor(index / 2), index % 2 === 1),
  );

  /** The expected score of a diver who is about to breathe. */
  scoreOf({ air, depth, returning, cargo }: Position): number {
    while (this.layers.length <= air) this.addLayer();
    return this.layers[air]?.[row(this.cargoes.numberOf(cargo), returning) + depth] as number;
  }

  /** A number that two positions share only if they are the same to the solver. */
  keyOf({ air, depth, returning, cargo }: Position): number {
    return air * this.layerSize + row(this.cargoes.numberOf(cargo), returning) + depth;
  }

  private addLayer(): void {
    const layer = new Float64Array(this.layerSize);
    for (let cargo = EMPTY + 1; cargo < this.cargoes.all.length; cargo++) {
      const treasures = this.cargoes.all[cargo] as readonly number[];
      const weight = treasures.length;
      const afterBreathing = this.layers[Math.max(0, this.layers.length - weight)] as Layer;
      const up = row(cargo, true);
      const down = row(cargo, false);
      this.arrivals[0] = worth(treasures);
      // Only the cheapest treasure is worth dropping, and on the way up never the last one.
      const lighter = this.cargoes.dropping(cargo);
      this.hunt(afterBreathing, cargo, weight > 1 ? lighter : cargo, true);
      this.swim(layer, up, weight, true);
      this.hunt(afterBreathing, cargo, lighter, false);
      // Turning back is one of a descending diver's choices: a swim down has to beat it.
      layer.copyWithin(down, up, up + DEPTHS);
      this.swim(layer, down, weight, false);
    }
    // An empty diver uses no air, so here the layer depends on itself, but only on deeper cells.
    // On the floor is the game's one cycle: searching is free until the best find comes.
    const bestFind = this.cargoes.keeping(EMPTY, VALUES - 1);
    layer[row(EMPTY, false) + FLOOR] = layer[row(bestFind, false) + FLOOR] as number;
    // Each pass settles at least one more depth, from the floor up.
    for (let pass = 0; pass < FLOOR; pass++) {
      this.hunt(layer, EMPTY, EMPTY, false);
      this.swim(layer, row(EMPTY, false), 0, false);
    }
    this.layers.push(layer);
  }

  /** Fills `arrivals` with the better of a search and a drop. A search is never worse than a pass. */
  private hunt(next: Layer, cargo: number, lighter: number, returning: boolean): void {
    const { arrivals, cargoes } = this;
    const left = row(cargo, returning);
    const dropped = row(lighter, returning);
    for (let zone = 0; zone < ZONES.length; zone++) {
      // The zone's four finds are written out, since this loop runs eight million times.
      const least = zone * ZONE_VALUES;
      const first = row(cargoes.keeping(cargo, least), returning);
      const second = row(cargoes.keeping(cargo, least + 1), returning);
      const third = row(cargoes.keeping(cargo, least + 2), returning);
      const fourth = row(cargoes.keeping(cargo, least + 3), returning);
      for (let depth = zone * ZONE_DEPTHS + 1, end = depth + ZONE_DEPTHS; depth < end; depth++) {
        const leave = next[left + depth] as number;
        const finds =
          better(leave, next[first + depth] as number) +
          better(leave, next[second + depth] as number) +
          better(leave, next[third + depth] as number) +
          better(leave, next[fourth + depth] as number);
        arrivals[depth] = better(finds / 4, next[dropped + depth] as number);
      }
    }
  }

  /** Raises each cell of a row to the average of the `arrivals` that the dice may lead to. */
  private swim(layer: Layer, start: number, weight: number, returning: boolean): void {
    const { arrivals, chances } = this;
    const ends = this.destinations[2 * weight + Number(returning)] as Uint8Array;
    for (let cell = start, index = 0; index < ends.length; cell++) {
      let mean = 0;
      for (let roll = 0; roll < chances.length; roll++) {
        mean += (chances[roll] as number) * (arrivals[ends[index++] as number] as number);
      }
      layer[cell] = better(mean, layer[cell] as number);
    }
  }
}

/** `Math.max` without its care for NaN and -0, which is slow. */
function better(a: number, b: number): number {
  return a > b ? a : b;
}

/** Where each roll leads from each depth, as the rules say. */
function destinationsOf(weight: number, returning: boolean): Uint8Array {
  const from = (depth: number): number[] =>
    ROLLS.map((roll) => destination(depth, returning, roll, weight));
  return Uint8Array.from(Array.from({ length: DEPTHS }, (_, depth) => from(depth)).flat());
}
