/** `dive solve`: the best solo play from a position, and the reasons for it. */
import { problemsOf } from '@fliperama/common';
import type { DiveAction } from '@fliperama/dive-core';
import {
  DEFAULT_AIR,
  coachWords,
  gameWords,
  percentText,
  pointsText,
  positionText,
} from '@fliperama/dive-core/internal';
import {
  solve,
  type Position,
  type Solution,
  type SolveOptions,
} from '@fliperama/dive-core/solver';
import { makeAnswer } from '@fliperama/dive-core/words';
import type { Run } from '../../shell/command.ts';
import type { Context } from '../../shell/context.ts';
import { interruptibly } from '../../shell/exit.ts';
import { UsageError } from '../../shell/failure.ts';
import { table } from '../../shell/layout.ts';
import { reportWords } from '../words/index.ts';
import { planLines } from './plan.ts';

type Question = Position & SolveOptions;

/** Solves the position that the flags describe. */
export const run: Run<SolveOptions> = async (context, flags) => {
  const { air = DEFAULT_AIR, depth = 0, cargo = [], returning = false, hunt, find } = flags;
  const question = { air, depth, cargo, returning, hunt, find };
  let solution: Solution;
  try {
    solution = await interruptibly(() => solve(question));
  } catch (error) {
    throw new UsageError(problemsOf(error));
  }
  if (!context.json) {
    // The plan solves further positions.
    const lines = await interruptibly(() => explain(question, solution, context));
    return context.print(lines.join('\n'));
  }
  context.printJson({
    ...question,
    ...solution,
    best: makeAnswer(solution.best),
    actions: solution.actions.map((hint) => ({ ...hint, action: makeAnswer(hint.action) })),
  });
};

function explain(question: Question, solution: Solution, context: Context): string[] {
  const { lang, colors } = context;
  const say = reportWords[lang];
  const { expectedScore, survival, actions, best } = solution;
  const label = (action: DiveAction): string =>
    gameWords[lang].label(
      action.type,
      'index' in action ? question.cargo[action.index] : undefined,
    );
  const rows = actions.map((hint) => [
    label(hint.action),
    pointsText(hint.expectedScore, lang),
    percentText(hint.survival, lang, 1),
    hint.best
      ? colors.green(`✓ ${coachWords[lang].best}`)
      : colors.dim(say.worse(pointsText(expectedScore - hint.expectedScore, lang))),
  ]);
  const head = [say.choice, say.expectedScore, say.getsHome].map(colors.bold);
  const moment = momentOf(question);
  const swimsNext = moment === 'start' || moment === 'turn';
  return [
    say.moments[moment],
    colors.dim(positionText(question, lang)),
    colors.bold(say.prospect(pointsText(expectedScore, lang), percentText(survival, lang, 1))),
    ...(rows.length > 1 ? ['', ...table([head, ...rows], 'lrrl')] : []),
    ...(swimsNext ? ['', ...planLines(question, best.type === 'back', context)] : []),
  ];
}

function momentOf({ find, hunt, depth }: Question): 'start' | 'turn' | 'hunt' | 'find' {
  if (find !== undefined) return 'find';
  if (hunt) return 'hunt';
  return depth === 0 ? 'start' : 'turn';
}
