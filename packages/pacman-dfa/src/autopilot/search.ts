/** A breadth-first search that reuses its memory, since the autopilot runs two on every tile. */

/** The tiles found so far, in order, each with its distance and the first step towards it. */
export class Search {
  readonly queue: Int32Array;
  readonly distance: Int32Array;
  readonly firstStep: Int8Array;
  size = 0;
  private readonly found: Uint8Array;

  constructor(tiles: number) {
    this.queue = new Int32Array(tiles);
    this.distance = new Int32Array(tiles);
    this.firstStep = new Int8Array(tiles);
    this.found = new Uint8Array(tiles);
  }

  /** Forgets the last search, at the cost of the tiles that it found. */
  clear(): void {
    while (this.size > 0) this.found[this.queue[--this.size] as number] = 0;
  }

  /** Whether the search has found the tile. */
  has(tile: number): boolean {
    return this.found[tile] === 1;
  }

  /** Queues a tile, unless it was found before. */
  add(tile: number, distance: number, firstStep: number): void {
    if (this.has(tile)) return;
    this.found[tile] = 1;
    this.distance[tile] = distance;
    this.firstStep[tile] = firstStep;
    this.queue[this.size++] = tile;
  }
}
