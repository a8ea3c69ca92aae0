/** CSV as spreadsheets save it and open it. */
export { readCsv, type CsvRow } from './read.ts';
export { refuseWorkbook } from './workbook.ts';
export { CSV_START, csvLine, writeCsv, type CsvCell } from './write.ts';
