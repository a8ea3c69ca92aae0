/** The ghosts that a student starts from, and every built-in automaton by its name. */
import { draftOfFile } from '@fliperama/automata';
import { makeAutomaton, type Automaton } from '../ghosts/automaton.ts';
import { builtInAutomaton, ghostNames } from '../ghosts/built-in.ts';
import { exerciseNames, exercises, type ExerciseName } from './exercises.ts';
import starter from './starter.json' with { type: 'json' };

/** The starter, then the exercises from the easiest. */
export const lessonNames = ['starter', ...exerciseNames] as const;

/** The name of a ghost to start from. */
export type LessonName = (typeof lessonNames)[number];

/** The starter, or an exercise as it is handed out. */
export function lessonGhost(name: LessonName): Automaton {
  const draft = name === 'starter' ? draftOfFile(starter) : exercises[name]().handout;
  return makeAutomaton(draft, 'ghost');
}

/** A ghost solves the exercise if it is equivalent to this one. */
export function goalOf(name: ExerciseName): Automaton {
  return makeAutomaton(exercises[name]().goal, 'ghost');
}

const builders = new Map<string, () => Automaton>([
  ...ghostNames.map((name) => [name, () => builtInAutomaton(name)] as const),
  ...lessonNames.map((name) => [name, () => lessonGhost(name)] as const),
  ...exerciseNames.map((name, at) => [`goal-${at + 1}`, () => goalOf(name)] as const),
  ['pacman', () => builtInAutomaton('pacman')],
]);

/** Every name that serves in place of a file. */
export const automatonNames: readonly string[] = [...builders.keys()];

/** The built-in automaton of this name, if there is one. */
export function namedAutomaton(name: string): Automaton | undefined {
  return builders.get(name)?.();
}
