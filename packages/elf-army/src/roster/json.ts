/** Rosters as lists of objects: JSON, or a program's own data. */
import {
  FliperamaError,
  MEGABYTE,
  defaultLang,
  inEveryLang,
  type Problem,
} from '@fliperama/common';
import { parseJson, type JsonDocument, type JsonPath } from '@fliperama/common/json';
import { rosterProblem, rosterWords } from '../words/index.ts';
import { SOURCE_ROW, type RosterTable } from './columns.ts';
import type { Findings } from './findings.ts';
import { occurrences, type OpenRoster, type Row, type Sheet } from './row.ts';
import { fieldNamed, type Field, type Layout } from './vocabulary.ts';

/** A CSV title such as `[Draft] Army` is not JSON; JSON below a comment is, though not valid. */
export const LOOKS_LIKE_JSON =
  /^(?:(?:\/\/|\/\*|#|```).*\r?\n){0,20}\s*(?:\{\s*(?:["'}]|$)|\[\s*(?:[[\]{"]|null|\d+\s*[,\]]\s*[\d\]]|$))/;

const BATCH_LENGTH = 20_000;
const MAX_KEYS = 10_000;
/** A file may hold millions of different keys. No more warnings than this are listed anyway. */
const MAX_KEYS_KEPT = 10_000;

/** Opens a JSON text. */
export function openJson(text: string, layout: Layout): OpenRoster {
  return {
    mostRows: occurrences(text, '{'),
    eachRow(findings, visit, rough) {
      if (!rough) return listRows(parseJson(text, Infinity, { growth }), layout, findings, visit);
      let before = 0;
      for (const value of batchesOf(text)) {
        listRows({ value }, layout, findings, visit, before);
        before += value.length;
      }
    },
  };
}

/** Hands `visit` each object. Problems get a line from `placeOf`, or else their item's number. */
export function listRows(
  { value: list, placeOf }: Pick<JsonDocument, 'value'> & Partial<JsonDocument>,
  layout: Layout,
  findings: Findings,
  visit: (row: Row) => void,
  itemsBefore = 0,
): void {
  if (!Array.isArray(list)) {
    throw new FliperamaError(rosterProblem('not-a-list', { line: 1, column: 1 }));
  }
  const place = (problem: Problem, index: number, key?: string): Problem =>
    placeOf
      ? { ...problem, ...placeOf(key === undefined ? [index] : [index, key]) }
      : numbered(problem, itemsBefore + index + 1);
  const sheet: Sheet = {
    lang: defaultLang,
    heading: (field) => field,
    locate(problem, index, field) {
      const key = Object.keys(list[index]).find((each) => fieldNamed(each) === field);
      return place(problem, index, key);
    },
  };

  const { extra, headings } = findings.columns;
  const meanings = new Map<string, Field | undefined>();
  for (let index = 0; index < list.length; index++) {
    const item = list[index];
    if (typeof item !== 'object' || item === null || Array.isArray(item)) {
      findings.error(place(rosterProblem('not-a-list'), index));
      continue;
    }
    const cells: Row['cells'] = {};
    for (const key of Object.keys(item)) {
      let field = meanings.get(key);
      if (!field && !meanings.has(key)) {
        const named = fieldNamed(key);
        field = layout.fields.find((each) => each === named);
        findings.unusedFields ||= named !== field;
        if (meanings.size < MAX_KEYS_KEPT) {
          meanings.set(key, field);
          if (field) headings[field] ??= key;
          else {
            extra.push({ heading: key, key });
            findings.warn(place(rosterProblem('extra-column', key), index, key));
          }
        }
      }
      if (!field) continue;
      if (field in cells) findings.error(place(rosterProblem('repeated-column', key), index, key));
      cells[field] = item[key];
    }
    visit({ sheet, at: index, cells, source: extra.length > 0 ? item : item[SOURCE_ROW] });
  }
}

function numbered(problem: Problem, item: number): Problem {
  const { [defaultLang]: message, ...translations } = inEveryLang(
    (lang) => `${rosterWords[lang].item(item)}: ${problem.translations?.[lang] ?? problem.message}`,
  );
  return { ...problem, message, translations };
}

/**
 * A JSON list's objects, a few at a time, since all of them might not fit in memory. It stops at the
 * first batch that does not parse, as when a cut falls inside a name.
 */
function* batchesOf(text: string): Generator<unknown[]> {
  const cut = /\}\s*,/g;
  for (let start = text.indexOf('[') + 1; start > 0; start = cut.lastIndex) {
    cut.lastIndex = start + BATCH_LENGTH;
    const end = cut.test(text) ? cut.lastIndex - 1 : text.lastIndexOf(']');
    if (end - start > MEGABYTE) return;
    try {
      yield JSON.parse(`[${text.slice(start, end)}]`) as unknown[];
    } catch {
      return;
    }
  }
}

/** A few objects with a million keys each would fill the memory. */
function growth([item]: JsonPath, keys: number): void {
  if (keys < MAX_KEYS) return;
  if (typeof item !== 'number')
    throw new FliperamaError(rosterProblem('not-a-list', { line: 1, column: 1 }));
  throw new FliperamaError(rosterProblem('too-many-keys', { item: item + 1, limit: MAX_KEYS }));
}

/** A roster's text, an object at a time. */
export function* writeJson({ titles, rows, cellsOf }: RosterTable): Generator<string> {
  // CSV allows a heading twice, and JSON does not.
  const taken = new Set<string>();
  const keys = titles.map((title, index) => {
    while (taken.has(title)) title += ` (${index + 1})`;
    taken.add(title);
    return JSON.stringify(title);
  });
  yield '[';
  for (const [index, row] of rows.entries()) {
    const members = cellsOf(row)
      .map((cell, at) => cell !== undefined && `${keys[at]}:${JSON.stringify(cell)}`)
      .filter(Boolean);
    yield `${index > 0 ? ',' : ''}\n  {${members.join(',')}}`;
  }
  yield '\n]\n';
}
