/** The one gate from a roster to an army or a horde. */
import { FliperamaError, type Problem } from '@fliperama/common';
import { Army } from '../army/army.ts';
import { Horde, MAX_UNITS } from '../army/horde.ts';
import { problem } from '../words/index.ts';
import { Dwarf } from '../units/dwarf.ts';
import type { ElfClass } from '../units/kinds.ts';
import type { RosterColumns } from './columns.ts';
import { Findings } from './findings.ts';
import { checkRow, countOf, type Entry, type Row } from './row.ts';
import { openRoster, type RosterSource } from './formats.ts';
import { layouts, type Kinds, type Layout } from './vocabulary.ts';

/**
 * Reads an army, or throws one error that lists every problem with its place. `kinds` adds
 * subclasses of `Elf` to those that the `kind` column can name. `columns` is for `writeArmy`.
 */
export function parseArmy(
  source: RosterSource,
  { kinds }: { readonly kinds?: Kinds } = {},
): { army: Army; warnings: readonly Problem[]; columns: RosterColumns } {
  const {
    side: army,
    warnings,
    columns,
  } = parseRoster(source, { ...layouts.army, kinds }, (entries) => {
    const army = new Army();
    eachUnit(entries, (name, entry) => army.enlist(new (entry.Kind as ElfClass)(name, entry)));
    return army;
  });
  return { army, warnings, columns };
}

/** Reads a horde, or throws one error that lists every problem with its place. */
export function parseHorde(source: RosterSource): {
  horde: Horde;
  warnings: readonly Problem[];
  columns: RosterColumns;
} {
  const {
    side: horde,
    warnings,
    columns,
  } = parseRoster(source, layouts.horde, (entries) => {
    const dwarves: Dwarf[] = [];
    eachUnit(entries, (name, entry) => dwarves.push(new Dwarf(name, entry)));
    return new Horde(dwarves);
  });
  return { horde, warnings, columns };
}

/** Whether a roster has a column that only armies have. One that cannot be read has none. */
export function looksLikeArmy(source: RosterSource): boolean {
  const findings = new Findings();
  try {
    openRoster(source, layouts.horde).eachRow(findings, () => undefined);
  } catch {
    // Reading it in earnest will say what is wrong.
  }
  return findings.unusedFields;
}

/**
 * An army or a horde refuses a repeated name by itself, and a second index of a million names is
 * slow. So the places of repeats are looked for only in a roster that is known to be faulty.
 */
function parseRoster<Side>(
  source: RosterSource,
  layout: Layout,
  build: (entries: readonly Entry[]) => Side,
): { side: Side; warnings: readonly Problem[]; columns: RosterColumns } {
  const findings = new Findings();
  const entries = readEntries(source, layout, findings);
  try {
    findings.refuseOnErrors();
    const sourced = entries.filter(({ source }) => source);
    eachUnit(sourced, (name, { source = {} }) => findings.columns.rows.set(name, source));
    return { side: build(entries), warnings: findings.warnings, columns: findings.columns };
  } catch (error) {
    findRepeats(entries, findings);
    findings.refuseOnErrors();
    throw error;
  }
}

/** Counts the units before any is made, so that a roster past the limit is refused at once. */
function readEntries(source: RosterSource, layout: Layout, findings: Findings): Entry[] {
  const { mostRows, eachRow } = openRoster(source, layout);
  if (mostRows > MAX_UNITS) {
    // Counting alone is several times faster than checking and keeping a million rows.
    const ignored = new Findings();
    const tally = unitTally();
    eachRow(ignored, (row) => tally(row, countOf(row, ignored)), true);
  }
  const entries: Entry[] = [];
  const tally = unitTally();
  eachRow(findings, (row) => {
    const entry = checkRow(row, layout, findings);
    tally(row, entry.count);
    if (entry.name && entry.count > 0) entries.push(entry);
  });
  findings.decimals.report(findings);
  return entries;
}

/** Adds up the rows' units, and refuses the row that passes the limit. */
function unitTally(): (row: Row, count: number) => void {
  let units = 0;
  return ({ sheet, at }, count) => {
    units += count;
    if (units <= MAX_UNITS) return;
    const field = count > 1 ? 'count' : 'name';
    throw new FliperamaError(sheet.locate(problem('too-many-units', MAX_UNITS), at, field));
  };
}

/** Hands `visit` every unit's name, in order, with the entry that it comes from. */
function eachUnit(entries: readonly Entry[], visit: (name: string, entry: Entry) => void): void {
  for (const entry of entries) {
    const { name, count } = entry;
    if (count === 1) visit(name, entry);
    else for (let number = 1; number <= count; number++) visit(`${name} ${number}`, entry);
  }
}

/** Notes each row that takes an earlier row's name, once however many units it has. */
function findRepeats(entries: readonly Entry[], findings: Findings): void {
  const owners = new Map<string, Entry>();
  let blamed: Entry | undefined;
  eachUnit(entries, (name, entry) => {
    if (entry === blamed) return;
    const owner = owners.get(name);
    if (!owner) return void owners.set(name, entry);
    const { sheet, at } = (blamed = entry);
    const first = sheet.locate(problem('repeated-name', { name }), owner.at, 'name').line;
    findings.error(sheet.locate(problem('repeated-name', { name, first }), at, 'name'));
  });
}
