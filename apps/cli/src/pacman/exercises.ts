/** `automaton exercises`, and the part of a check that says how far an exercise has come. */
import type { Automaton } from '@fliperama/pacman-dfa';
import { compare, run as follow } from '@fliperama/pacman-dfa/analysis';
import { exerciseNames, goalOf, type ExerciseName } from '@fliperama/pacman-dfa/exercises';
import { lessonWords } from '@fliperama/pacman-dfa/internal/words';
import type { Run } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { table } from '../shell/layout.ts';
import { paragraph } from '../shell/wrap.ts';
import { ghostWords } from './words/index.ts';

/** How a ghost stands against the goal of its exercise. */
export interface Progress {
  readonly name: ExerciseName;
  readonly solved: boolean;
  readonly counterexample: readonly string[] | null;
}

/** Lists the exercises. */
export const run: Run<object> = (context) => {
  const say = ghostWords[context.lang];
  const exercises = exerciseNames.map((name) => ({
    name,
    ...lessonWords[context.lang][name],
    goal: goalOf(name).name,
  }));
  if (context.json) return context.printJson({ exercises });
  const pages = exercises.map(({ name, title, task, goal }) => {
    const steps = [
      [`  ${say.begin}`, `fliperama automaton convert ${name} --out ${name}.jff`],
      [`  ${say.test}`, `fliperama automaton compare ${name}.jff ${goal} --as ghost`],
    ];
    const heading = context.colors.bold(`${name}: ${title}`);
    return [heading, ...paragraph(task), '', ...table(steps, 'll')].join('\n');
  });
  context.print(pages.join('\n\n'));
};

/** The progress of a ghost that still bears the name of the exercise that it began as. */
export function progressOf(ghost: Automaton): Progress | undefined {
  const name = exerciseNames.find((each) => each === ghost.name);
  if (!name) return undefined;
  const { equivalent, counterexample } = compare(ghost, goalOf(name), 'ghost');
  return { name, solved: equivalent, counterexample };
}

/** The verdict, and until it is solved the task and an input that goes wrong. */
export function describeProgress(
  { lang, colors }: Context,
  ghost: Automaton,
  progress: Progress,
): string[] {
  const { name, counterexample } = progress;
  const say = ghostWords[lang];
  const { title, task } = lessonWords[lang][name];
  if (!counterexample) return [colors.green(say.solved(title))];
  const movesOf = (machine: Automaton): string =>
    say.moves(follow(machine, counterexample, 'ghost').moves);
  const input = counterexample.join(' ') || 'ε';
  const hint = say.shouldMove(
    counterexample.length > 1 ? JSON.stringify(input) : input,
    movesOf(goalOf(name)),
    movesOf(ghost),
  );
  return [colors.yellow(say.unsolved(title)), ...paragraph(task), ...paragraph(hint)];
}
