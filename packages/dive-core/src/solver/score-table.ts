/**
 * The expected score at the start of every possible turn, by dynamic programming.
 *
 * A loaded diver always uses air, so the turns with some amount of air depend only on turns with
 * less. The table therefore grows one layer at a time, from an empty tank, where all is worth 0.
 * It skips the depths that nobody gets home from, and the heavy cargoes that take too much air to
 * gather, until it is asked about them.
 */
import { DIE_SIDES, FLOOR, MAX_CARGO, ZONE_DEPTHS, ZONE_VALUES } from '../game/sea.ts';
import { destination } from '../turn/swim.ts';
import { Cargoes, EMPTY, VALUES } from './cargoes.ts';
import { ROLLS, chanceOf, reach, type Position } from './position.ts';

/** The scores for one amount of air: a cell for each cargo, direction and depth. */
type Layer = Float64Array;

const DEPTHS = FLOOR + 1;

/** Where the cells of a cargo and direction begin. One follows for each depth. */
function row(cargo: number, returning: boolean): number {
  return (2 * cargo + (returning ? 1 : 0)) * DEPTHS;
}

/** Swims that overshoot end at the submarine or the floor, so `arrivals` repeats both this often. */
const MARGIN = 2 * DIE_SIDES;

/** A number for each of the five rolls. */
type ByRoll = [number, number, number, number, number];

const [ODDS_2, ODDS_3, ODDS_4, ODDS_5, ODDS_6] = ROLLS.map(chanceOf) as ByRoll;

/** Expected scores under best play. It takes up to 2.6 MB for each unit of the most air asked about. */
export class ScoreTable {
  private readonly cargoes = new Cargoes();
  private readonly layerSize = row(this.cargoes.worths.length, false);
  private readonly layers: Layer[] = [];
  /** For each weight, the most air for which its cargoes have been solved. */
  private readonly solved = new Uint8Array(MAX_CARGO + 1);
  /** For the cargo in hand, what it is worth to end a swim at each depth, after a `MARGIN`. */
  private readonly arrivals = new Float64Array(MARGIN + DEPTHS + MARGIN);

  /** The expected score of a diver who is about to breathe. */
  scoreOf({ air, depth, returning, cargo }: Position): number {
    const layer = this.layerFor(air, cargo.length);
    return layer[row(this.cargoes.numberOf(cargo), returning) + depth] as number;
  }

  /** The same, if the diver first keeps this find, in place of the cheapest treasure if need be. */
  scoreKeeping({ air, depth, returning, cargo }: Position, find: number): number {
    const layer = this.layerFor(air, Math.min(cargo.length + 1, MAX_CARGO));
    const kept = this.cargoes.keeping(this.cargoes.numberOf(cargo), find);
    return layer[row(kept, returning) + depth] as number;
  }

  /** A number that two positions share only if they are the same to the solver. */
  keyOf({ air, depth, returning, cargo }: Position): number {
    return air * this.layerSize + row(this.cargoes.numberOf(cargo), returning) + depth;
  }

  /** The layer of this air, with the cargoes of this weight solved. */
  private layerFor(air: number, weight: number): Layer {
    while ((this.solved[weight] as number) < air) {
      const next = (this.solved[weight] as number) + 1;
      if (weight > 0) this.solveLoaded(next, weight);
      else this.solveEmpty(next);
      this.solved[weight] = next;
    }
    return this.layerOf(air);
  }

  private layerOf(air: number): Layer {
    return (this.layers[air] ??= new Float64Array(this.layerSize));
  }

  private solveLoaded(air: number, weight: number): void {
    const { cargoes, arrivals } = this;
    const layer = this.layerOf(air);
    const left = Math.max(0, air - weight);
    this.layerFor(left, weight - 1);
    const afterBreathing = this.layerFor(left, Math.min(weight + 1, MAX_CARGO));
    const deepestTurn = reach(air, weight);
    const deepestHunt = reach(left, weight - 1);
    const upwards = swimsOf(weight, true);
    const downwards = swimsOf(weight, false);
    const end = cargoes.firsts[weight + 1] as number;
    arrivals.fill(0);
    for (let cargo = cargoes.firsts[weight] as number; cargo < end; cargo++) {
      const up = row(cargo, true);
      const aboard = cargoes.worths[cargo] as number;
      for (let cell = 0; cell <= MARGIN; cell++) arrivals[cell] = aboard;
      // Only the cheapest treasure is worth dropping, and on the way up never the last one.
      const lighter = cargoes.dropping(cargo);
      this.hunt(afterBreathing, cargo, weight > 1 ? lighter : cargo, true, deepestHunt);
      this.swim(layer, up, up, upwards, deepestTurn);
      this.hunt(afterBreathing, cargo, lighter, false, deepestHunt);
      // Turning back is one of a descending diver's choices: a swim down has to beat it.
      this.swim(layer, row(cargo, false), up, downwards, deepestTurn);
    }
  }

  /** An empty diver uses no air, so here the layer depends on itself, but only on deeper cells. */
  private solveEmpty(air: number): void {
    const layer = this.layerFor(air, 1);
    const start = row(EMPTY, false);
    // On the floor is the game's one cycle: searching is free until the best find comes.
    const bestFind = this.cargoes.keeping(EMPTY, VALUES - 1);
    layer[start + FLOOR] = layer[row(bestFind, false) + FLOOR] as number;
    const swims = swimsOf(0, false);
    // Each pass settles at least one more depth, from the floor up.
    for (let pass = 0; pass < FLOOR; pass++) {
      this.hunt(layer, EMPTY, EMPTY, false, FLOOR);
      this.swim(layer, start, start, swims, FLOOR);
    }
  }

  /** Fills `arrivals` with the better of a search and a drop. A search is never worse than a pass. */
  private hunt(
    next: Layer,
    cargo: number,
    lighter: number,
    returning: boolean,
    deepest: number,
  ): void {
    const { arrivals, cargoes } = this;
    const left = row(cargo, returning);
    const dropped = row(lighter, returning);
    for (let least = 0, depth = 1; depth <= deepest; least += ZONE_VALUES) {
      // The zone's four finds are written out, since this loop runs millions of times.
      const first = row(cargoes.keeping(cargo, least), returning);
      const second = row(cargoes.keeping(cargo, least + 1), returning);
      const third = row(cargoes.keeping(cargo, least + 2), returning);
      const fourth = row(cargoes.keeping(cargo, least + 3), returning);
      for (const end = Math.min(depth + ZONE_DEPTHS, deepest + 1); depth < end; depth++) {
        const leave = next[left + depth] as number;
        const dearest = next[fourth + depth] as number;
        let search = leave;
        // A better cargo is never worth less: if the dearest find should be left, all should.
        if (dearest > leave) {
          const cheaper =
            better(leave, next[first + depth] as number) +
            better(leave, next[second + depth] as number) +
            better(leave, next[third + depth] as number);
          search = (cheaper + dearest) * 0.25;
        }
        arrivals[MARGIN + depth] = better(search, next[dropped + depth] as number);
      }
    }
    const floor = MARGIN + FLOOR;
    if (returning || deepest < FLOOR) return;
    for (let cell = floor + 1; cell <= floor + MARGIN; cell++)
      arrivals[cell] = arrivals[floor] as number;
  }

  /** Fills a row with the average of the `arrivals` that the dice may lead to, or a `rival` row's better score. */
  private swim(layer: Layer, start: number, rival: number, swims: ByRoll, deepest: number): void {
    const { arrivals } = this;
    const { 0: by2, 1: by3, 2: by4, 3: by5, 4: by6 } = swims;
    for (let depth = 0; depth <= deepest; depth++) {
      const mean =
        ODDS_2 * (arrivals[depth + by2] as number) +
        ODDS_3 * (arrivals[depth + by3] as number) +
        ODDS_4 * (arrivals[depth + by4] as number) +
        ODDS_5 * (arrivals[depth + by5] as number) +
        ODDS_6 * (arrivals[depth + by6] as number);
      layer[start + depth] = better(mean, layer[rival + depth] as number);
    }
  }
}

/** `Math.max` without its care for NaN and -0, which is slow. */
function better(a: number, b: number): number {
  return a > b ? a : b;
}

/** How far from a depth each roll's end lies in `arrivals`, as the rules say for open water. */
function swimsOf(weight: number, returning: boolean): ByRoll {
  return ROLLS.map((roll) => destination(MARGIN, returning, roll, weight)) as ByRoll;
}
