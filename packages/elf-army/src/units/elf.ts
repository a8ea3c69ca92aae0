/** The elf. Its kinds are subclasses, and no other code tells them apart. */
import { checkWholeNumber } from '@fliperama/common';
import type { Dwarf } from './dwarf.ts';
import { Unit } from './unit.ts';

const USUAL_LIFE = 100;
const USUAL_ARROWS = 42;

/** An elf's starting values: 100 life, 42 arrows and no experience, unless given. */
export interface ElfValues {
  readonly life?: number;
  readonly arrows?: number;
  readonly experience?: number;
}

/** Whether an elf can fight, or else the first reason why not. */
export type ElfStatus = 'able' | 'no-arrows' | 'dead';

/** An archer. A kind gives its `kind`, and says in `afterShot` what an arrow earns and costs. */
export abstract class Elf extends Unit {
  /** The kind's name in rosters and reports. */
  abstract readonly kind: string;
  /** All that strategies ask about the kind. An elf that is not nocturnal counts as green. */
  readonly nocturnal: boolean = false;
  arrows: number;
  experience: number;

  constructor(name: string, { life, arrows = USUAL_ARROWS, experience = 0 }: ElfValues = {}) {
    super(name, USUAL_LIFE, life);
    this.arrows = checkWholeNumber('arrows', arrows, 0, Number.MAX_SAFE_INTEGER);
    this.experience = checkWholeNumber('experience', experience, 0, Number.MAX_SAFE_INTEGER);
  }

  get alive(): boolean {
    return this.life >= 1;
  }

  get status(): ElfStatus {
    if (!this.alive) return 'dead';
    return this.arrows > 0 ? 'able' : 'no-arrows';
  }

  /** Spends an arrow on the dwarf, standing or fallen. An elf that is not able does nothing. */
  shoot(dwarf: Dwarf): void {
    if (this.status !== 'able') return;
    this.arrows--;
    dwarf.takeArrow();
    this.afterShot();
  }

  /** Runs after the hit, so the arrow that kills an elf still lands. */
  protected abstract afterShot(): void;
}
