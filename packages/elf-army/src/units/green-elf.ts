/** The green elf. */
import { Elf } from './elf.ts';

/** Earns 2 experience an arrow, at no cost. */
export class GreenElf extends Elf {
  readonly kind: string = 'green';

  protected afterShot(): void {
    this.experience += 2;
  }
}
