/** Marks as text: one student's answers, or a class's table. */
import { commonMistakes, type Mark, type MarkedClass } from '@fliperama/classroom';
import { describeProblem } from '@fliperama/common';
import type { Context } from '../shell/context.ts';
import { clip, table } from '../shell/layout.ts';
import { plain } from '../shell/plain.ts';
import { paragraph } from '../shell/wrap.ts';
import { reportWords } from './words/index.ts';

const MAX_LISTED = 20;
const MAX_NAME = 32;

/** The signs differ in shape too, for a terminal without colour. */
function signOf({ colors }: Context, { file, correct, points }: Mark): string {
  if (file === null) return colors.dim('·');
  if (correct) return colors.green('✓');
  return points > 0 ? colors.yellow('~') : colors.red('✗');
}

/** Each answer of the only student, with what is wrong in it. */
export function printStudent(context: Context, report: MarkedClass): void {
  const { lang, colors } = context;
  const say = reportWords[lang];
  const { total = 0, answers = [] } = report.students[0] ?? {};
  for (const [at, mark] of answers.entries()) {
    if (mark.file === null) continue;
    const points = say.outOf(mark.points, report.questions[at]?.points ?? 0);
    context.print(
      `${signOf(context, mark)} ${colors.bold(mark.question)}  ${points}  ${colors.dim(plain(mark.file))}`,
    );
    for (const problem of [...mark.problems, ...mark.warnings]) {
      for (const line of paragraph(plain(describeProblem(problem, lang)))) context.print(line);
    }
  }
  const missing = answers.filter(({ file }) => file === null).map(({ question }) => question);
  if (missing.length > 0) context.print(colors.dim(`· ${say.missing(missing)}`));
  printUnmatched(context, report);
  context.print(`\n${say.total}: ${say.outOf(total, report.points)}`);
}

/** A row for each student, then what the teacher should look at. */
export function printClass(context: Context, report: MarkedClass): void {
  const { lang, colors } = context;
  const say = reportWords[lang];
  const { title, points, questions, students } = report;
  const rows = students.map(({ name, id, late, total, answers, submitted }) => [
    clip(plain(name), MAX_NAME),
    id ?? '',
    submitted ? say.number(total) : '',
    answers.map((mark, at) => (at > 0 && at % 5 === 0 ? ' ' : '') + signOf(context, mark)).join(''),
    late ? say.late : '',
  ]);
  const range = [...new Set([questions[0]?.id, questions.at(-1)?.id])].join('…');
  context.print(colors.bold(say.heading(plain(title), students.length, points)));
  for (const line of table([[say.student, 'Id', say.total, range], ...rows], 'llrll'))
    context.print(line);
  context.print(colors.dim(say.legend));

  const mistakes = commonMistakes(report).slice(0, 5);
  printList(
    context,
    say.mistakes,
    mistakes,
    (it) => `${it.question} (${it.students}×): ${describeProblem(it.problem, lang)}`,
  );
  printList(context, say.copies, report.copies, ({ question, students, reasons }) => {
    const names =
      students.slice(0, MAX_LISTED).join(', ') + (students.length > MAX_LISTED ? '…' : '');
    return `${question}: ${names} (${reasons.map((reason) => say.reasons[reason]).join(', ')})`;
  });
  printUnmatched(context, report);
}

function printUnmatched(context: Context, { unmatched }: MarkedClass): void {
  // A photo beside the answers must not push a misnamed answer off the list.
  const files = unmatched.toSorted(
    (a, b) => Number(a.reason === 'other-type') - Number(b.reason === 'other-type'),
  );
  printList(context, reportWords[context.lang].unmatched, files, ({ file, problems }) =>
    problems.map((problem) => describeProblem({ ...problem, file }, context.lang)).join(' '),
  );
}

function printList<Item>(
  context: Context,
  heading: string,
  items: readonly Item[],
  describe: (item: Item) => string,
): void {
  if (items.length === 0) return;
  context.print(`\n${context.colors.bold(heading)}`);
  for (const item of items.slice(0, MAX_LISTED)) context.print(`  ${plain(describe(item))}`);
  if (items.length > MAX_LISTED)
    context.print(`  ${reportWords[context.lang].more(items.length - MAX_LISTED)}`);
}
