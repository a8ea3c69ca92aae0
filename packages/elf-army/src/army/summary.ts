/** A battle as plain data, the same for the command's JSON and the element's events. */
import type { Army } from './army.ts';
import type { Horde } from './horde.ts';
import type { WaveReport } from './report.ts';

/** Why no further wave can do anything. */
export type BattleEnd = 'horde-dead' | 'no-able-elves';

/** How the battle ended, if it has. */
export function battleEnd(army: Army, horde: Horde): BattleEnd | undefined {
  if (!horde.dwarves.some((dwarf) => dwarf.alive)) return 'horde-dead';
  return army.elves.some((elf) => elf.status === 'able') ? undefined : 'no-able-elves';
}

/** Every unit as it stands now. */
export function stateOf(army: Army, horde: Horde): { elves: object[]; dwarves: object[] } {
  return {
    elves: army.elves.map(({ name, kind, life, arrows, experience, alive }) => {
      return { name, kind, life, arrows, experience, alive };
    }),
    dwarves: horde.dwarves.map(({ name, life, alive }) => ({ name, life, alive })),
  };
}

/** A wave's totals, with names in place of elves. */
export function waveToJson({ volleys, satOut, ...totals }: WaveReport): object {
  return {
    ...totals,
    order: volleys.map(({ elf }) => elf.name),
    satOut: satOut.map(({ elf, reason }) => ({ name: elf.name, reason })),
  };
}
