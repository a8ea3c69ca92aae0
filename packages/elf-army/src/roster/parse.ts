/** The one gate from a roster to an army or a horde. */
import { FliperamaError, type Problem } from '@fliperama/common';
import { Army } from '../army/army.ts';
import { Horde, MAX_UNITS } from '../army/horde.ts';
import { problem } from '../problems.ts';
import { Dwarf } from '../units/dwarf.ts';
import { Findings } from './findings.ts';
import { checkRow, countOf, type Entry, type Row } from './row.ts';
import { openRoster, type RosterSource } from './source.ts';
import { layouts, type ElfClass, type Kinds, type Layout } from './vocabulary.ts';

/**
 * Reads an army, or throws one error that lists every problem with its place. `kinds` adds
 * subclasses of `Elf` to those that the `kind` column can name.
 */
export function parseArmy(
  source: RosterSource,
  { kinds }: { readonly kinds?: Kinds } = {},
): { army: Army; warnings: readonly Problem[] } {
  const { units, warnings } = parseRoster(source, { ...layouts.army, kinds }, (name, entry) => {
    return new (entry.Kind as ElfClass)(name, entry);
  });
  return { army: new Army(units), warnings };
}

/** Reads a horde, or throws one error that lists every problem with its place. */
export function parseHorde(source: RosterSource): { horde: Horde; warnings: readonly Problem[] } {
  const { units, warnings } = parseRoster(
    source,
    layouts.horde,
    (name, entry) => new Dwarf(name, entry),
  );
  return { horde: new Horde(units), warnings };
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

function parseRoster<Unit>(
  source: RosterSource,
  layout: Layout,
  create: (name: string, entry: Entry) => Unit,
): { units: Unit[]; warnings: readonly Problem[] } {
  const findings = new Findings();
  const owners = nameUnits(readEntries(source, layout, findings), findings);
  findings.refuseOnErrors();
  const units = Array.from(owners, ([name, entry]) => create(name, entry));
  return { units, warnings: findings.warnings };
}

/** Counts the units before any is made, so that a roster past the limit is refused at once. */
function readEntries(source: RosterSource, layout: Layout, findings: Findings): Entry[] {
  const { mostRows, eachRow } = openRoster(source, layout);
  if (mostRows > MAX_UNITS) {
    // Counting alone is several times faster than checking and keeping a million rows.
    const [ignored, tally] = [new Findings(), unitTally()];
    eachRow(ignored, (row) => tally(row, countOf(row, ignored)), true);
  }
  const entries: Entry[] = [];
  const tally = unitTally();
  eachRow(findings, (row) => {
    const entry = checkRow(row, layout, findings);
    tally(row, entry.count);
    if (entry.name && entry.count > 0) entries.push(entry);
  });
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

/** Every unit's name, in order, with the entry that it comes from. */
function nameUnits(entries: readonly Entry[], findings: Findings): Map<string, Entry> {
  const owners = new Map<string, Entry>();
  for (const entry of entries) {
    const { sheet, at, count } = entry;
    for (let number = 1; number <= count; number++) {
      const name = count === 1 ? entry.name : `${entry.name} ${number}`;
      const owner = owners.get(name);
      if (owner) {
        const first = sheet.locate(problem('repeated-name', { name }), owner.at, 'name').line;
        findings.error(sheet.locate(problem('repeated-name', { name, first }), at, 'name'));
        break;
      }
      owners.set(name, entry);
    }
  }
  return owners;
}
