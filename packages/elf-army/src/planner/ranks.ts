/** The elves who are still fighting in a campaign, so that a wave costs nothing for those it leaves out. */
import type { Headcount } from '../army/report.ts';
import type { Elf } from '../units/elf.ts';

/** Two queues of able elves, one of each kind. Nobody comes back into the fight. */
export class Ranks {
  private readonly elves: readonly Elf[];
  /** Positions in the army, with the earliest at the end, where taking and returning are cheap. */
  private readonly green: number[] = [];
  private readonly night: number[] = [];
  private taken: number[];

  constructor(elves: readonly Elf[]) {
    this.elves = elves;
    this.taken = [...elves.keys()];
    this.regroup();
  }

  /** How many are waiting. */
  get able(): Headcount {
    return { green: this.green.length, night: this.night.length };
  }

  /** Takes out the first `most` of each kind, in order of enlistment. */
  take(most: number): Elf[] {
    const taken = [...this.green.splice(-most), ...this.night.splice(-most)];
    this.taken = taken.sort((one, other) => one - other);
    return this.taken.map((position) => this.elves[position] as Elf);
  }

  /** Returns to the front those who were taken and can still fight. */
  regroup(): void {
    for (const position of this.taken.splice(0).reverse()) {
      const elf = this.elves[position] as Elf;
      if (elf.status === 'able') (elf.nocturnal ? this.night : this.green).push(position);
    }
  }
}
