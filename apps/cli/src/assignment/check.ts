/** `assignment check`: the assignment alone, or one student's files against it. */
import { createMarkingTask, markClass, totalPoints, type Assignment } from '@fliperama/classroom';
import { inlineAdapter } from '@fliperama/workers';
import type { Run } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { table } from '../shell/layout.ts';
import { plain } from '../shell/plain.ts';
import type { HostFlags } from './host.ts';
import { loadAssignment, loadClass } from './load.ts';
import { printStudent } from './view.ts';
import { reportWords } from './words/index.ts';

/** With files, it exits 1 unless each is matched and right. Questions without a file are only listed. */
export const run: Run<HostFlags> = async (context, { host }, [path = '', ...files]) => {
  const assignment = await loadAssignment(context, path, host);
  if (files.length === 0) return describe(context, assignment);
  const list = await loadClass(assignment, files, '');
  const adapter = inlineAdapter(() => createMarkingTask(host?.judge));
  const report = await interruptibly(() => markClass(adapter, assignment, list));
  const { title, points, unmatched, students } = report;
  const { total = 0, answers = [] } = students[0] ?? {};
  const given = answers.filter(({ file }) => file !== null);
  const lost = unmatched.some(({ reason }) => reason !== 'other-type');
  if (given.length === 0 || lost || given.some(({ correct }) => !correct)) process.exitCode = 1;
  if (context.json) context.printJson({ title, points, total, answers, students, unmatched });
  else printStudent(context, report);
};

function describe(context: Context, assignment: Assignment): void {
  const say = reportWords[context.lang];
  const { title } = assignment;
  const points = totalPoints(assignment);
  const questions = assignment.questions.map(
    ({ id, task, points, answer, key, words, maxStates, targets }) => ({
      ...{ id, task, points, answer, maxStates: maxStates ?? null, targets },
      key: key !== undefined,
      words: words.length,
    }),
  );
  if (context.json) return context.printJson({ valid: true, title, points, questions });
  const rows = questions.map(({ id, points, answer, key, words, maxStates, targets }) => {
    const limits = Object.entries({ ...(maxStates && { maxStates }), ...targets });
    const means = [
      ...(key ? [say.key] : []),
      ...(words > 0 ? [say.words(words)] : []),
      ...limits.map(([name, value]) => `${name} ${say.number(value)}`),
    ];
    return [id, say.number(points), answer, means.join(', ')];
  });
  context.print(context.colors.green(say.sound(plain(title), questions.length, points)));
  for (const line of table([say.questionHeadings, ...rows], 'lrll')) context.print(`  ${line}`);
}
