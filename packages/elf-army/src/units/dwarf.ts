/** The dwarf, who takes arrows and never strikes back. */
import { Unit } from './unit.ts';

const USUAL_LIFE = 110;
const ARROW_DAMAGE = 10;

/** A dwarf. It starts with 110 life unless told otherwise. */
export class Dwarf extends Unit {
  constructor(name: string, { life }: { readonly life?: number } = {}) {
    super(name, USUAL_LIFE, life);
  }

  get alive(): boolean {
    return this.life > 0;
  }

  /** Loses 10 life, or what is left of it. */
  takeArrow(): void {
    // `Math.max` would make a large wave a third slower.
    this.life = this.life > ARROW_DAMAGE ? this.life - ARROW_DAMAGE : 0;
  }
}
