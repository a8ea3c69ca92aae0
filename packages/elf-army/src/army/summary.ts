/** A battle as plain data, the same for the command's JSON and the element's events. */
import type { Dwarf } from '../units/dwarf.ts';
import type { Elf } from '../units/elf.ts';
import type { Army } from './army.ts';
import type { Horde } from './horde.ts';
import type { WaveReport } from './report.ts';

/** Why no further wave can do anything. */
export type BattleEnd = 'horde-dead' | 'no-able-elves';

/** The units of both sides. */
export interface Units {
  readonly elves: Pick<Elf, 'name' | 'kind' | 'life' | 'arrows' | 'experience' | 'alive'>[];
  readonly dwarves: Pick<Dwarf, 'name' | 'life' | 'alive'>[];
}

/** A wave's report, with names in place of elves. */
export interface WaveSummary extends Omit<WaveReport, 'volleys' | 'satOut'> {
  readonly order: readonly string[];
  readonly satOut: readonly { readonly name: string; readonly reason: string }[];
}

/** How the battle ended, if it has. */
export function battleEnd(army: Army, horde: Horde): BattleEnd | undefined {
  if (!horde.dwarves.some((dwarf) => dwarf.alive)) return 'horde-dead';
  return army.elves.some((elf) => elf.status === 'able') ? undefined : 'no-able-elves';
}

/** An elf as it stands now. */
export function elfToJson(elf: Elf): Units['elves'][number] {
  const { name, kind, life, arrows, experience, alive } = elf;
  return { name, kind, life, arrows, experience, alive };
}

/** A dwarf as it stands now. */
export function dwarfToJson({ name, life, alive }: Dwarf): Units['dwarves'][number] {
  return { name, life, alive };
}

/** Every unit as it stands now. */
export function stateOf(army: Army, horde: Horde): Units {
  return {
    elves: army.elves.map(elfToJson),
    dwarves: horde.dwarves.map(dwarfToJson),
  };
}

/** A wave's totals, with names in place of elves. */
export function waveToJson({ volleys, satOut, ...totals }: WaveReport): WaveSummary {
  return {
    ...totals,
    order: volleys.map(({ elf }) => elf.name),
    satOut: satOut.map(({ elf, reason }) => ({ name: elf.name, reason })),
  };
}
