/** Recognises a spreadsheet's own file, which people hand over in place of its CSV. */
import { FliperamaError, problemMaker } from '../problem.ts';
import type { Source } from '../text.ts';

/** How `.xlsx`, `.ods` and `.numbers` begin, then `.xls`, then their relatives in XML and HTML. */
const WORKBOOK =
  // eslint-disable-next-line no-control-regex -- these are the formats' signatures
  /^PK\x03\x04|^\xd0\xcf\x11\xe0|^.{0,3}\s*<[^]*(?:office:(?:spreadsheet|excel)|opendocument)/;
const START_LENGTH = 2000;

const problem = problemMaker({
  'not-text': () => ({
    en: 'This looks like a workbook (.xlsx, .ods or .xls). In your spreadsheet, save it as CSV.',
    'pt-BR':
      'Isto parece uma pasta de trabalho (.xlsx, .ods ou .xls). No programa de planilhas, salve como CSV.',
  }),
});

/** Refuses a workbook, and says what to do instead. */
export function refuseWorkbook(source: Source): void {
  const start = source.slice(0, START_LENGTH);
  const text = typeof start === 'string' ? start : String.fromCharCode(...start);
  if (WORKBOOK.test(text)) throw new FliperamaError(problem('not-text'));
}
