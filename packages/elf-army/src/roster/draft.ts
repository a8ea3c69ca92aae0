/** A roster as rows that an editor can change, and the way back from them to units. */
import { parseNumber, type Lang } from '@fliperama/common';
import type { Army } from '../army/army.ts';
import type { Horde } from '../army/horde.ts';
import type { Dwarf } from '../units/dwarf.ts';
import type { Elf } from '../units/elf.ts';
import type { ElfClass } from '../units/kinds.ts';
import { SOURCE_ROW, type RosterColumns, type RosterRow } from './columns.ts';
import { PlacedRows, type RosterSource } from './formats.ts';
import { numberFields, type Field, type Kinds } from './vocabulary.ts';

/** A side's rows. `Scout 1` to `Scout 3`, if they are alike, become one row with a count. */
export function draftOf(side: Army | Horde, columns?: RosterColumns): RosterRow[] {
  const rows: (RosterRow & { name: string; count: number })[] = [];
  const units: readonly (Dwarf | Elf)[] = 'elves' in side ? side.elves : side.dwarves;
  for (const unit of units) {
    const { name, kind, life, arrows, experience } = unit as Elf;
    const source = columns?.rows.get(name);
    const last = rows.at(-1);
    const squad = last?.count === 1 ? /^(.*\S) 1$/.exec(last.name)?.[1] : last?.name;
    const alike =
      last?.life === life &&
      last[SOURCE_ROW] === source &&
      last.kind === kind &&
      last.arrows === arrows &&
      last.experience === experience;
    if (alike && squad && name === `${squad} ${last.count + 1}`) {
      last.name = squad;
      last.count++;
    } else if (kind) {
      rows.push({ name, kind, life, arrows, experience, count: 1, [SOURCE_ROW]: source });
    } else rows.push({ name, life, count: 1, [SOURCE_ROW]: source });
  }
  return rows;
}

/** The row with each number that was typed in `lang` as a number. A wrong one stays as typed. */
export function parseTyped(row: RosterRow, lang: Lang): RosterRow {
  for (const field of numberFields) {
    const text = row[field];
    if (typeof text !== 'string') continue;
    const whole = field !== 'life';
    const value = parseNumber(text, { lang, whole });
    if (value === 'ambiguous' || !(value >= 0 && value < Infinity)) continue;
    if (!whole || Number.isInteger(value)) row = { ...row, [field]: value };
  }
  return row;
}

/** The rows as a source whose problems have the row as their line, and a column of `fields`. */
export function draftSource(rows: readonly RosterRow[], fields: readonly Field[]): RosterSource {
  const placed: PlacedRows = PlacedRows.from(rows);
  placed.placeOf = ([row, field]) => ({
    line: Number(row) + 1,
    column: Math.max(0, fields.indexOf(field as Field)) + 1,
  });
  return placed;
}

/** The classes of an army's elves by kind, so that its rows can become the same sorts again. */
export function kindsOf(army: Army): Kinds {
  const kinds = new Map(army.elves.map((elf) => [elf.kind, elf.constructor as ElfClass]));
  return Object.fromEntries(kinds);
}
