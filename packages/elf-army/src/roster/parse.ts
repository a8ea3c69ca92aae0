/** The one gate from a roster to an army or a horde. */
import { FliperamaError, type Problem } from '@fliperama/common';
import { Army } from '../army/army.ts';
import { Horde, MAX_UNITS } from '../army/horde.ts';
import { problem } from '../words/index.ts';
import { Dwarf } from '../units/dwarf.ts';
import type { ElfClass } from '../units/kinds.ts';
import type { RosterColumns } from './columns.ts';
import { Findings } from './findings.ts';
import { checkRow, countOf, type Entry, type OpenRoster, type Row } from './row.ts';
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
  const army = new Army();
  const { warnings, columns } = parseRoster(source, { ...layouts.army, kinds }, (name, entry) =>
    army.enlist(new (entry.Kind as ElfClass)(name, entry)),
  );
  return { army, warnings, columns };
}

/** Reads a horde, or throws one error that lists every problem with its place. */
export function parseHorde(source: RosterSource): {
  horde: Horde;
  warnings: readonly Problem[];
  columns: RosterColumns;
} {
  const dwarves: Dwarf[] = [];
  let horde = new Horde();
  const { warnings, columns } = parseRoster(
    source,
    layouts.horde,
    (name, entry) => dwarves.push(new Dwarf(name, entry)),
    () => (horde = new Horde(dwarves)),
  );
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
 * Hands each unit to `add` as its row is read, so that no row is kept. An army or a horde refuses a
 * repeated name by itself, and a second index of a million names is slow. So only a roster that is
 * known to be faulty is read again, for the places of its repeats.
 */
function parseRoster(
  source: RosterSource,
  layout: Layout,
  add: (name: string, entry: Entry) => void,
  close?: () => void,
): Findings {
  const roster = openRoster(source, layout);
  if (roster.mostRows > MAX_UNITS) {
    // Counting alone is several times faster than checking and keeping a million rows.
    const ignored = new Findings();
    const tally = unitTally();
    roster.eachRow(ignored, (row) => tally(row, countOf(row, ignored)), true);
  }
  const findings = new Findings();
  const refusals: unknown[] = [];
  const unlessFaulty = (step?: () => void): void => {
    try {
      if (refusals.length === 0 && !findings.hasErrors) step?.();
    } catch (error) {
      refusals.push(error);
    }
  };
  eachEntry(roster, layout, findings, (entry) =>
    unlessFaulty(() =>
      eachName(entry, (name) => {
        add(name, entry);
        if (entry.source) findings.columns.rows.set(name, entry.source);
      }),
    ),
  );
  findings.decimals.report(findings);
  unlessFaulty(close);
  if (refusals.length === 0 && !findings.hasErrors) return findings;
  findRepeats(roster, layout, findings);
  findings.refuseOnErrors();
  throw refusals[0];
}

/** Checks each row, and hands on those that stand for a unit. Refuses the one that passes the limit. */
function eachEntry(
  roster: OpenRoster,
  layout: Layout,
  findings: Findings,
  visit: (entry: Entry) => void,
): void {
  const tally = unitTally();
  roster.eachRow(findings, (row) => {
    const entry = checkRow(row, layout, findings);
    tally(row, entry.count);
    if (entry.name && entry.count > 0) visit(entry);
  });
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

/** Hands `visit` the name of each unit that an entry stands for. */
function eachName({ name, count }: Entry, visit: (name: string) => void): void {
  if (count === 1) visit(name);
  else for (let number = 1; number <= count; number++) visit(`${name} ${number}`);
}

/** Notes each row that takes an earlier row's name, once however many units it has. */
function findRepeats(roster: OpenRoster, layout: Layout, findings: Findings): void {
  const owners = new Map<string, number>();
  eachEntry(roster, layout, new Findings(), (entry) => {
    const { sheet, at } = entry;
    let blamed = false;
    eachName(entry, (name) => {
      if (blamed) return;
      const owner = owners.get(name);
      if (owner === undefined) return void owners.set(name, at);
      blamed = true;
      const first = sheet.locate(problem('repeated-name', { name }), owner, 'name').line;
      findings.error(sheet.locate(problem('repeated-name', { name, first }), at, 'name'));
    });
  });
}
