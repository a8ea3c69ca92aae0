/** Takes the rows of a roster from a list of objects: parsed JSON, or a program's own data. */
import { FliperamaError, type Problem } from '@fliperama/common';
import type { JsonDocument } from '@fliperama/common/json';
import { SOURCE_ROW } from './columns.ts';
import type { Findings } from './findings.ts';
import { rosterProblem } from './problems.ts';
import type { Row, Sheet } from './row.ts';
import { fieldNamed, type Field, type Layout } from './vocabulary.ts';

/** A file may hold millions of different keys. No more warnings than this are listed anyway. */
const MAX_KEYS_KEPT = 10_000;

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
    lang: 'en',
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
  return {
    ...problem,
    message: `Item ${item}: ${problem.message}`,
    translations: { 'pt-BR': `Item ${item}: ${problem.translations?.['pt-BR']}` },
  };
}
