/** Tells a roster's format, and walks its rows. */
import { FliperamaError, MEGABYTE, decodeText, type Source } from '@fliperama/common';
import { refuseWorkbook } from '@fliperama/common/csv';
import { parseJson, type JsonDocument, type JsonPath } from '@fliperama/common/json';
import { csvRows } from './csv-rows.ts';
import type { Findings } from './findings.ts';
import { listRows } from './list-rows.ts';
import { rosterProblem } from './problems.ts';
import type { Row } from './row.ts';
import type { Layout } from './vocabulary.ts';

/** The size of the largest roster that is read. */
export const MAX_ROSTER_BYTES = 50 * MEGABYTE;

/** CSV or JSON, as text or bytes; or the list of objects that the JSON would hold. */
export type RosterSource = Source | readonly object[];

/** A list of rows that can say where each cell stands, as an editor's can. */
export class PlacedRows extends Array<object> {
  placeOf?: JsonDocument['placeOf'];
}

/** A CSV title such as `[Draft] Army` is not JSON; JSON below a comment is, though not valid. */
const LOOKS_LIKE_JSON =
  /^(?:(?:\/\/|\/\*|#|```).*\r?\n){0,20}\s*(?:\{\s*(?:["'}]|$)|\[\s*(?:[[\]{"]|null|\d+\s*[,\]]\s*[\d\]]|$))/;

const BATCH_LENGTH = 20_000;
const MAX_KEYS = 10_000;

/** A roster whose rows are still unread. */
interface OpenRoster {
  /** No more rows than this. */
  readonly mostRows: number;
  /** A `rough` walk is only for counting: it may pass over faults, and be vague about places. */
  eachRow(findings: Findings, visit: (row: Row) => void, rough?: boolean): void;
}

/** Decodes a roster. Its content tells CSV from JSON. */
export function openRoster(source: RosterSource, layout: Layout): OpenRoster {
  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) {
    const list = {
      value: source,
      placeOf: source instanceof PlacedRows ? source.placeOf : undefined,
    };
    return {
      mostRows: list.value?.length,
      eachRow: (findings, visit) => listRows(list, layout, findings, visit),
    };
  }
  refuseWorkbook(source);
  const text = decodeText(source, MAX_ROSTER_BYTES);
  if (LOOKS_LIKE_JSON.test(text)) {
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
  const ending = text.includes('\n') ? '\n' : '\r';
  return {
    mostRows: occurrences(text, ending) - Number(text.endsWith(ending)),
    eachRow: (findings, visit) => csvRows(text, layout, findings, visit),
  };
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

function occurrences(text: string, mark: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}
