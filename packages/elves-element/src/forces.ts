/** The element's two sides. */
import type { Problem } from '@fliperama/common';
import type { Army, Horde } from '@fliperama/elf-army';
import type { RosterColumns } from '@fliperama/elf-army/roster';

/** Both sides, and what their rosters warned of. */
export interface Forces {
  readonly army: Army;
  readonly horde: Horde;
  readonly warnings: Readonly<Partial<Record<Side, readonly Problem[]>>>;
  /** Each roster's own headings and extra columns, which its downloads keep. */
  readonly columns: Readonly<Partial<Record<Side, RosterColumns>>>;
}

/** One of the two rosters. */
export type Side = 'army' | 'horde';

/** Sides that can fight without changing these. */
export function copyOf(forces: Forces): Forces {
  return { ...forces, army: forces.army.clone(), horde: forces.horde.clone() };
}
