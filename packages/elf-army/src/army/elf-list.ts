/** The army's one list, indexed so that finding an elf does not mean walking it. */
import { FliperamaError } from '@fliperama/common';
import { problem } from '../words/index.ts';
import type { Elf } from '../units/elf.ts';

/** How far past a guess to look. Kinds are usually mixed, so the next of one kind stands near. */
const NEARBY = 8;

/** Elves in order of enlistment, each with a name of its own. */
export class ElfList {
  readonly elves: Elf[] = [];
  /**
   * A hash table of names: a slot holds an elf's position plus one, or 0 if it is free. For a million
   * elves it takes 8 MB, where a `Map` takes 56 MB as it grows.
   */
  private slots = new Int32Array(16);
  private stamps = new Int32Array(0);
  private stamp = 0;

  /** Adds an elf at the end. Refuses a name that is taken. */
  add(elf: Elf): void {
    const { name } = elf;
    const slot = this.slotOf(name);
    if (this.slots[slot]) throw new FliperamaError(problem('repeated-name', { name }));
    this.slots[slot] = this.elves.push(elf);
    if (this.elves.length * 2 < this.slots.length) return;
    this.slots = new Int32Array(this.slots.length * 2);
    this.elves.forEach((each, position) => (this.slots[this.slotOf(each.name)] = position + 1));
  }

  /** The slot that holds a name, or else the free one where it belongs. The hash is FNV-1a. */
  private slotOf(name: string): number {
    let hash = 0x811c9dc5;
    for (let at = 0; at < name.length; at++)
      hash = Math.imul(hash ^ name.charCodeAt(at), 0x1000193);
    for (hash ^= hash >>> 15; ; hash++) {
      const slot = hash & (this.slots.length - 1);
      const taken = this.slots[slot];
      if (!taken || this.elves[taken - 1]?.name === name) return slot;
    }
  }

  /**
   * An empty set of positions, good until the next is asked for. All share one array, so that a
   * wave of a few survivors costs nothing for the rest of a large army.
   */
  freshMarks(): { has(position: number): boolean; add(position: number): void } {
    if (this.stamps.length < this.elves.length) this.stamps = new Int32Array(this.elves.length);
    const { stamps } = this;
    const stamp = (this.stamp = (this.stamp + 1) | 0);
    return {
      has: (position) => stamps[position] === stamp,
      add: (position) => void (stamps[position] = stamp),
    };
  }

  /** The elf with this name, if there is one. */
  find(name: string): Elf | undefined {
    return this.elves[this.positionOfName(name)];
  }

  /** Where this very elf stands, or -1. A `guess` at or just before the place saves the look-up. */
  positionOf(elf: Elf, guess: number): number {
    const end = Math.min(guess + NEARBY, this.elves.length);
    for (let near = guess; near < end; near++) if (this.elves[near] === elf) return near;
    const position = this.positionOfName(elf?.name);
    return this.elves[position] === elf ? position : -1;
  }

  /** Users' code may ask for anything. */
  private positionOfName(name: unknown): number {
    return typeof name === 'string' ? (this.slots[this.slotOf(name)] ?? 0) - 1 : -1;
  }
}
