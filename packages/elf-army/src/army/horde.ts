/** The horde: the dwarves that an army attacks. */
import { FliperamaError, checkWholeNumber } from '@fliperama/common';
import { problem } from '../words/index.ts';
import { Dwarf } from '../units/dwarf.ts';

/** The most units that a roster or a horde's size may ask for. */
export const MAX_UNITS = 1_000_000;

/** Dwarves in the order in which they are shot at, each with a name of its own. */
export class Horde {
  readonly dwarves: readonly Dwarf[];

  constructor(dwarves: Iterable<Dwarf> = []) {
    this.dwarves = [...dwarves];
    const names = new Set<string>();
    for (const { name } of this.dwarves) {
      if (names.has(name)) throw new FliperamaError(problem('repeated-name', { name }));
      names.add(name);
    }
  }

  /** A horde of `size` fresh dwarves, named `Dwarf 1`, `Dwarf 2` and so on. */
  static of(size: number, name = 'Dwarf'): Horde {
    const length = checkWholeNumber('horde', size, 0, MAX_UNITS);
    return new Horde(Array.from({ length }, (_, index) => new Dwarf(`${name} ${index + 1}`)));
  }

  /** A horde of copies. */
  clone(): Horde {
    return new Horde(this.dwarves.map((dwarf) => dwarf.clone()));
  }
}
