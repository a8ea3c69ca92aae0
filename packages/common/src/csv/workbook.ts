/** Recognises a spreadsheet's own file, which people hand over in place of its CSV. */
import { FliperamaError, defineProblems } from '../problem.ts';
import type { Source } from '../text.ts';
import { workbookProblems } from '../words/index.ts';

/** How `.xlsx`, `.ods` and `.numbers` begin, then `.xls`, then their relatives in XML and HTML. */
const WORKBOOK =
  // eslint-disable-next-line no-control-regex -- these are the formats' signatures
  /^PK\x03\x04|^\xd0\xcf\x11\xe0|^.{0,3}\s*<[^]*(?:office:(?:spreadsheet|excel)|opendocument)/;
const START_LENGTH = 2000;

const problem = defineProblems(workbookProblems);

/** Refuses a workbook, and says what to do instead. */
export function refuseWorkbook(source: Source): void {
  const start = source.slice(0, START_LENGTH);
  const text = typeof start === 'string' ? start : String.fromCharCode(...start);
  if (WORKBOOK.test(text)) throw new FliperamaError(problem('not-text'));
}
