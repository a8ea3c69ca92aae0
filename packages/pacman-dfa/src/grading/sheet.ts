/** A class's results as a spreadsheet. */
import { defaultLang, describeProblem, type Lang } from '@fliperama/common';
import { writeCsv, type CsvCell } from '@fliperama/common/csv';
import { sheetWords } from '../words/index.ts';
import type { ClassReport, Row } from './grade-class.ts';

/** A spreadsheet cell holds 32,767 characters. */
const MAX_CELL = 30_000;

const round = (value: number | null | undefined, scale: number): number | undefined =>
  typeof value === 'number' ? Math.round(value * scale * 100) / 100 : undefined;

/** A row for each submission, then the yardsticks. No cell can run as a formula. */
export function writeGrades(report: ClassReport, lang: Lang = defaultLang): string {
  const say = sheetWords[lang];
  const list = (problems: Row['problems']): string =>
    problems
      .map((problem) => describeProblem({ ...problem, file: undefined }, lang))
      .join(' | ')
      .slice(0, MAX_CELL);
  const cells = (row: Row, kind: string): Record<keyof typeof say.columns, CsvCell> => ({
    file: row.file,
    kind,
    valid: row.valid ? say.yes : say.no,
    states: row.states || undefined,
    minimalStates: row.minimalStates,
    catchRate: round(row.catchRate, 100),
    low: round(row.interval?.low, 100),
    high: round(row.interval?.high, 100),
    secondsToCatch: round(row.secondsToCatch, 1),
    blindSpots: row.blindSpots,
    undecided: row.undecided,
    twinGroup: row.twinGroup,
    behavesAs: row.behavesAs,
    games: report.games,
    seed: report.seed,
    problems: list(row.problems),
    warnings: list(row.warnings),
  });
  const rows = [
    say.columns,
    ...report.results.map((row) => cells(row, say.submission)),
    ...report.yardsticks.map((marks) =>
      cells({ ...marks, twinGroup: null, behavesAs: null, warnings: [] }, say.yardstick),
    ),
  ];
  const columns = Object.keys(say.columns) as (keyof typeof say.columns)[];
  return writeCsv(
    rows.map((row) => columns.map((column) => row[column])),
    lang,
  );
}
