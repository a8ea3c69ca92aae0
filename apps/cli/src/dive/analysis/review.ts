/** `dive review`: a saved solo game, decision by decision, against best play. */
import {
  MAX_SAVE_BYTES,
  coachWords,
  decisionText,
  gameWords,
  pointsText,
  sumText,
} from '@fliperama/dive-core/internal';
import { parseSave } from '@fliperama/dive-core/saves';
import { review, type Review } from '@fliperama/dive-core/solver';
import { makeAnswer } from '@fliperama/dive-core/words';
import type { Run } from '../../shell/command.ts';
import type { Context } from '../../shell/context.ts';
import { readInput } from '../../shell/input.ts';
import { table } from '../../shell/layout.ts';
import { reportWords } from '../words/index.ts';

/** Reviews the save that the argument names. */
export const run: Run<object> = async (context, _, [file = '-']) => {
  const result = await readInput(file, MAX_SAVE_BYTES, (bytes) => review(parseSave(bytes)));
  if (!context.json) return context.print(reviewLines(result, context).join('\n'));
  const decisions = result.decisions.map((decision) => ({
    ...decision,
    chosen: makeAnswer(decision.chosen),
    best: makeAnswer(decision.best),
  }));
  context.printJson({ ...result, decisions });
};

/** Every decision against the best one, and then the split of the score. */
export function reviewLines(result: Review, context: Context): string[] {
  const { lang, colors } = context;
  const say = coachWords[lang];
  const report = reportWords[lang];
  const rows = result.decisions.map((decision) => {
    const { turn, depth, air, cargo, find, loss } = decision;
    const { chosen, best } = decisionText(decision, lang);
    const verdict = loss > 0 ? [best, colors.red(pointsText(loss, lang))] : [colors.green('✓')];
    return [turn, depth, air, cargo.join('+'), find ?? '', chosen, ...verdict].map(String);
  });
  const { air, cargo } = gameWords[lang];
  const head = [say.turn, report.depth, air, cargo, report.find];
  head.push(report.chosen, report.best, report.lost);
  return [
    ...(rows.length > 0 ? [...table([head.map(colors.bold), ...rows], 'rrrlrllr'), ''] : []),
    ...splitLines(result, context),
  ];
}

/** The verdict, and the sum that leads from the expectation at the start to the score. */
function splitLines(result: Review, { lang, colors }: Context): string[] {
  const say = coachWords[lang];
  const report = reportWords[lang];
  const { over, decisions } = result;
  const { atStart, luck, mistakes, score } = sumText(result, lang);
  const sum = [
    [say.atStart, atStart, colors.dim(report.startMeans)],
    [say.luck, luck, colors.dim(report.luckMeans)],
    [say.mistakes, mistakes, colors.dim(report.mistakesMeans)],
    [over ? say.score : say.expectedNow, score].map(colors.bold),
  ];
  return [
    ...(over ? [] : [report.unfinished]),
    say.verdict(decisions.filter(({ loss }) => loss > 0).length, decisions.length),
    '',
    ...table(sum, 'lrl'),
  ];
}
