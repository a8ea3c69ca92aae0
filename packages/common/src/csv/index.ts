/** CSV as spreadsheets save it and open it. */
export { readCsv, type CsvRow } from './read.ts';
export { CSV_START, csvLine, writeCsv, type CsvCell } from './write.ts';
