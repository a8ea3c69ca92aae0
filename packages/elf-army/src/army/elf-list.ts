/** The army's one list, indexed so that finding an elf does not mean walking it. */
import { FliperamaError } from '@fliperama/common';
import { problem } from '../words/index.ts';
import type { Elf } from '../units/elf.ts';

/** Elves in order of enlistment, each with a name of its own. */
export class ElfList {
  readonly elves: Elf[] = [];
  private readonly positions = new Map<string, number>();
  private stamps = new Float64Array(0);
  private stamp = 0;

  /** Adds an elf at the end. Refuses a name that is taken. */
  add(elf: Elf): void {
    const { name } = elf;
    if (this.positions.has(name)) throw new FliperamaError(problem('repeated-name', { name }));
    this.positions.set(name, this.elves.length);
    this.elves.push(elf);
  }

  /**
   * An empty set of positions, good until the next is asked for. All share one array, so that a
   * wave of a few survivors costs nothing for the rest of a large army.
   */
  freshMarks(): { has(position: number): boolean; add(position: number): void } {
    if (this.stamps.length < this.elves.length) this.stamps = new Float64Array(this.elves.length);
    const { stamps } = this;
    const stamp = ++this.stamp;
    return {
      has: (position) => stamps[position] === stamp,
      add: (position) => void (stamps[position] = stamp),
    };
  }

  /** The elf with this name, if there is one. */
  find(name: string): Elf | undefined {
    return this.elves[this.positions.get(name) ?? -1];
  }

  /** Where this very elf stands, or -1. A right `guess` saves the look-up. */
  positionOf(elf: Elf, guess: number): number {
    if (elf && this.elves[guess] === elf) return guess;
    const position = this.positions.get(elf?.name) ?? -1;
    return this.elves[position] === elf ? position : -1;
  }
}
