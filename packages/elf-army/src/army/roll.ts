/** The army's one list, indexed so that finding an elf does not mean walking it. */
import { FliperamaError } from '@fliperama/common';
import { problem } from '../problems.ts';
import type { Elf } from '../units/elf.ts';

/** Elves in order of enlistment, each with a name of its own. */
export class Roll {
  readonly elves: Elf[] = [];
  private readonly positions = new Map<string, number>();

  /** Adds an elf at the end. Refuses a name that is taken. */
  add(elf: Elf): void {
    const { name } = elf;
    if (this.positions.has(name)) throw new FliperamaError(problem('repeated-name', { name }));
    this.positions.set(name, this.elves.length);
    this.elves.push(elf);
  }

  /** Where the elf with this name stands, or -1. */
  positionOf(name: string): number {
    return this.positions.get(name) ?? -1;
  }
}
