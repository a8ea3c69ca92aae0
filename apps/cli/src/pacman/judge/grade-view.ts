/** A class's results as text: the table, what could not be graded, and how to get a row again. */
import { describeProblem, formatNumber, type Lang } from '@fliperama/common';
import type { ClassReport, Marks, Row, Skipped } from '@fliperama/pacman-dfa/grading';
import { judgeTerms } from '@fliperama/pacman-dfa/internal';
import cellWidth from 'fast-string-width';
import type { Context } from '../../shell/context.ts';
import { clip, table } from '../../shell/layout.ts';
import { plain } from '../../shell/plain.ts';
import { gradeWords } from '../words/index.ts';
import { terminalSize } from '../../shell/wrap.ts';

/** The flags of `pacman grade`. */
export interface GradeFlags {
  readonly games: number;
  readonly seed: number;
  readonly maze: string;
  readonly symbols?: string;
  readonly csv?: string;
  readonly force?: boolean;
  readonly workers?: number;
}

const PROBLEMS_SHOWN = 3;
const LEAST_NAME_WIDTH = 16;

/** Prints the whole report. */
export function printGrades(
  context: Context,
  report: ClassReport,
  skipped: readonly Skipped[],
  { games, seed, maze, symbols }: GradeFlags,
): void {
  const { lang, colors, print } = context;
  const say = gradeWords[lang];
  const { results } = report;
  const nameOf = shortener(results.map(({ file }) => file));
  const section = (title: string, lines: readonly string[]): void => {
    if (lines.length > 0) print(['', colors.bold(title), ...lines].join('\n'));
  };

  print(say.terms(formatNumber(games, lang), judgeTerms.seconds, plain(maze), seed));
  print(`\n${tableOf(context, report, nameOf).join('\n')}`);
  const broken = results.filter(({ valid }) => !valid);
  section(
    say.notGraded,
    broken.flatMap(({ file, problems }) => {
      const lines = problems.map((it) => plain(describeProblem({ ...it, file: undefined }, lang)));
      const hidden = lines.splice(PROBLEMS_SHOWN).length;
      if (hidden > 0) lines.push(say.more(hidden));
      return [nameOf(file), ...lines.map((line) => `  ${line}`)];
    }),
  );
  section(
    say.skipped,
    skipped.map(({ file, reason }) => `${nameOf(file)} ${colors.dim(`(${say.reasons[reason]})`)}`),
  );

  const notes = [
    ...say.key(formatNumber(report.tiles, lang)),
    ...(results.some(({ twinGroup }) => twinGroup) ? [say.twins] : []),
    ...(results.some(({ undecided }) => undecided) ? [say.undecided] : []),
  ];
  print(`\n${notes.map(colors.dim).join('\n')}\n`);
  const flags = ['--games', games, '--seed', seed, '--maze', maze];
  if (symbols !== undefined) flags.push('--symbols', symbols);
  print(`${say.summary(results.length - broken.length, results.length)} ${say.reproduce}`);
  print(`  fliperama pacman grade ${say.file} ${flags.map(shellWord).join(' ')}`);
}

function shellWord(word: string | number): string {
  const text = plain(String(word));
  return /^[\p{L}\d_=,./-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** Drops the folders that all the files share, and the tail that Moodle gives a student's name. */
function shortener(files: readonly string[]): (file: string) => string {
  let shared = files.length > 1 ? (files[0] ?? '').replace(/[^/]*$/, '') : '';
  while (!files.every((file) => file.startsWith(shared))) shared = shared.replace(/[^/]*\/$/, '');
  return (file) =>
    plain(
      file
        .slice(file.startsWith(shared) ? shared.length : 0)
        .replace(/_\d+_assignsubmission_[a-z]+_?(.?)/, (_, next: string) =>
          /[^/]/.test(next) ? `/${next}` : next,
        ) || file,
    );
}

function tableOf(
  { lang, colors, canDraw }: Context,
  { results, yardsticks }: ClassReport,
  nameOf: (file: string) => string,
): string[] {
  const say = gradeWords[lang];
  const likeness = ({ twinGroup, behavesAs }: Row): string =>
    [twinGroup && `#${twinGroup}`, behavesAs].filter(Boolean).join(' ');
  const rows = [
    say.columns.slice(0, results.some(likeness) ? undefined : -1),
    ...results.map((row) => [nameOf(row.file), ...figuresOf(row, lang), likeness(row)]),
    [''],
    [say.yardsticks],
    ...yardsticks.map((marks) => [marks.file, ...figuresOf(marks, lang)]),
  ];
  const align = 'lrrrrrrl';
  const figures = table(
    rows.map(([, ...rest]) => ['', ...rest]),
    align,
  );
  const spare = terminalSize().columns - Math.max(...figures.map((it) => cellWidth(it)));
  const width = canDraw ? Math.max(LEAST_NAME_WIDTH, spare) : Infinity;
  const lines = table(
    rows.map(([name = '', ...rest]) => [clip(name, width), ...rest]),
    align,
  );
  return lines.map((line, at) => {
    if (at === 0 || at === results.length + 2) return colors.bold(line);
    return results[at - 1]?.valid === false ? colors.red(line) : line;
  });
}

function figuresOf(marks: Marks, lang: Lang): string[] {
  const { catchRate, interval, secondsToCatch, blindSpots, undecided } = marks;
  const states = marks.states > 0 ? String(marks.states) : '';
  if (catchRate === null || !interval) return [states, '', gradeWords[lang].invalid, '', '', ''];
  const tenths = (value: number): string =>
    value.toLocaleString(lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return [
    states,
    String(marks.minimalStates),
    `${tenths(100 * catchRate)}%`,
    `${Math.round(100 * interval.low)}–${Math.round(100 * interval.high)}%`,
    secondsToCatch === null ? '–' : tenths(secondsToCatch),
    `${blindSpots}${undecided ? '+' : ''}`,
  ];
}
