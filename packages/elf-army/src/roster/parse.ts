/** The one gate from a roster to an army or a horde. */
import { FliperamaError, MEGABYTE, decodeText, type Problem, type Source } from '@fliperama/common';
import { parseJson } from '@fliperama/common/json';
import { Army } from '../army/army.ts';
import { Horde, MAX_UNITS } from '../army/horde.ts';
import { problem } from '../problems.ts';
import { Dwarf } from '../units/dwarf.ts';
import { csvRows } from './csv-rows.ts';
import { Findings } from './findings.ts';
import { listRows } from './list-rows.ts';
import { checkRow, type Entry, type Row } from './row.ts';
import type { ElfClass, Layout } from './vocabulary.ts';

/** The size of the largest roster that is read. */
export const MAX_ROSTER_BYTES = 50 * MEGABYTE;

/** CSV or JSON, as text or bytes; or the list of objects that the JSON would hold. */
export type RosterSource = Source | readonly object[];

const ARMY: Layout = {
  required: ['name', 'kind'],
  fields: ['name', 'kind', 'life', 'arrows', 'experience', 'count'],
};
const HORDE: Layout = { required: ['name'], fields: ['name', 'life', 'count'] };

/** A CSV title such as `[Draft] Army` is not JSON; JSON below a comment is, though not valid. */
const LOOKS_LIKE_JSON =
  /^(?:(?:\/\/|\/\*|#|```).*\r?\n){0,20}\s*(?:\{\s*(?:["'}]|$)|\[\s*(?:[[\]{"]|null|\d+\s*[,\]]\s*[\d\]]|$))/;

/** Reads an army, or throws one error that lists every problem with its place. */
export function parseArmy(source: RosterSource): { army: Army; warnings: readonly Problem[] } {
  const { units, warnings } = parseRoster(source, ARMY, (name, entry) => {
    return new (entry.Kind as ElfClass)(name, entry);
  });
  return { army: new Army(units), warnings };
}

/** Reads a horde, or throws one error that lists every problem with its place. */
export function parseHorde(source: RosterSource): { horde: Horde; warnings: readonly Problem[] } {
  const { units, warnings } = parseRoster(source, HORDE, (name, entry) => new Dwarf(name, entry));
  return { horde: new Horde(units), warnings };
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
  const entries: Entry[] = [];
  let units = 0;
  const visit = (row: Row): void => {
    const entry = checkRow(row, layout, findings);
    units += entry.count;
    if (units > MAX_UNITS) {
      const field = entry.count > 1 ? 'count' : 'name';
      throw new FliperamaError(
        row.sheet.locate(problem('too-many-units', MAX_UNITS), row.at, field),
      );
    }
    if (entry.name && entry.count > 0) entries.push(entry);
  };

  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) {
    listRows({ value: source }, layout, findings, visit);
    return entries;
  }
  const text = decodeText(source, MAX_ROSTER_BYTES);
  if (LOOKS_LIKE_JSON.test(text)) listRows(parseJson(text, Infinity), layout, findings, visit);
  else csvRows(text, layout, findings, visit);
  return entries;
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
