/** The night elf. */
import { Elf } from './elf.ts';

/** Earns 3 experience an arrow, and pays with 5% of its current life. */
export class NightElf extends Elf {
  readonly kind: string = 'night';
  override readonly nocturnal: boolean = true;

  protected afterShot(): void {
    this.experience += 3;
    this.life *= 0.95;
  }
}
