/** `elves compare`: every strategy on the same battle. */
import { formatNumber } from '@fliperama/common';
import type { Trial } from '@fliperama/elf-army';
import {
  builtIns,
  compareInSteps,
  measures,
  plannerWords,
  strategyLabel,
  type StrategyOptions,
} from '@fliperama/elf-army/internal';
import { explainComparison } from '@fliperama/elf-army/words';
import cellWidth from 'fast-string-width';
import type { Run } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { bar, clip, table } from '../shell/layout.ts';
import { plain } from '../shell/plain.ts';
import { paragraph, terminalSize } from '../shell/wrap.ts';
import { readForces, type ForceOptions } from './forces.ts';
import { runSteps } from './run-steps.ts';
import { chooseStrategy, type Chosen } from './strategies.ts';
import { reportWords } from './words/index.ts';

const LABEL_WIDTH = 34;
const BAR_WIDTH = 20;
const BEST = '*';

/** Prints the comparison. A user's broken strategy is a row too, and makes the command fail. */
export const run: Run<ForceOptions & StrategyOptions & { strategy?: string[] }> = async (
  context,
  options,
) => {
  const chosen: Chosen[] = [];
  for (const given of new Set([...builtIns.map(({ name }) => name), ...(options.strategy ?? [])])) {
    chosen.push(await chooseStrategy(given, options));
  }
  const { army, horde, warnings } = await readForces(context, options);
  const all = chosen.map(({ strategy }) => strategy);
  const ownPlan = chosen.some(({ file }) => file);
  const strategies = (await runSteps(compareInSteps(army, horde, all), { ownPlan })).map(
    (trial, index) => ({
      ...trial,
      refusal: trial.refusal && { ...trial.refusal, file: chosen[index]?.file },
    }),
  );

  if (context.json) context.printJson({ strategies, warnings });
  else context.print(comparison(strategies, context).join('\n'));
  const faults = strategies.flatMap(({ refusal }) => (refusal?.fault ? [refusal] : []));
  context.report('error', faults);
  if (faults.length > 0) process.exitCode = 1;
};

/** A row for each strategy. Headings of several words take two lines, to fit 80 columns. */
function comparison(trials: readonly Trial[], { lang, colors }: Context): string[] {
  const say = plannerWords[lang];
  const label = (trial: Trial): string => clip(plain(strategyLabel(trial, lang)), LABEL_WIDTH);
  const headings = measures.map((measure) =>
    say.measures[measure].split(reportWords[lang].headingBreak),
  );
  const header = [-2, -1].map((line) => [
    '',
    ...headings.map((parts) => `${colors.dim(parts.at(line) ?? '')} `),
  ]);
  const rows = trials.map((trial) => [
    label(trial),
    ...measures.map((measure, column) => {
      if (trial.refusal) return column === 0 ? `${colors.yellow(say.refused)} ` : '';
      const value = formatNumber(trial[measure], lang, 1);
      return trial.bestAt.includes(measure) ? colors.green(value + BEST) : `${value} `;
    }),
  ]);

  const fought = trials.filter(({ refusal }) => !refusal);
  const bars = (['damage', 'nightLifeLost'] as const).flatMap((measure) => {
    const most = Math.max(...fought.map((trial) => trial[measure]));
    const paint = measure === 'damage' ? colors.green : colors.magenta;
    return (most > 0 ? fought : []).map((trial, index) => [
      index === 0 ? colors.dim(say.measures[measure]) : '',
      paint(bar(trial[measure] / most, BAR_WIDTH)),
      label(trial),
    ]);
  });
  return [
    `${colors.bold(say.comparison)} ${colors.dim(`(${BEST} ${say.best})`)}`,
    ...fitted([...header, ...rows]),
    '',
    ...(bars.length > 0 ? [...table(bars, 'lll'), ''] : []),
    ...explainComparison(trials, lang).flatMap((sentence) =>
      paragraph(plain(sentence)).map((line, index) => (index === 0 ? `•${line.slice(1)}` : line)),
    ),
  ];
}

/** The table or, where that is too wide, the same with each name on a line above its numbers. */
function fitted(rows: readonly string[][]): string[] {
  const align = `l${'r'.repeat(measures.length)}`;
  const lines = table(rows, align);
  if (lines.every((line) => cellWidth(line) <= terminalSize().columns)) return lines;
  const numbers = rows.map((row) => row.with(0, ''));
  return table(numbers, align).flatMap((line, index) => {
    const name = rows[index]?.[0];
    return name ? [name, line] : [line];
  });
}
