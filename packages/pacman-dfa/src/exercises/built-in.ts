/** The ghosts that a student starts from, and every built-in automaton by its name. */
import type { Automaton } from '../automaton/automaton.ts';
import { draftOfFile, type AutomatonFile } from '../automaton/draft.ts';
import { makeAutomaton } from '../automaton/gate.ts';
import { builtInAutomaton, ghostNames } from '../ghosts/built-in.ts';
import starter from './starter.json' with { type: 'json' };

/** The starter, then the exercises from the easiest. */
export const lessonNames = ['starter'] as const;

/** The name of a ghost to start from. */
export type LessonName = (typeof lessonNames)[number];

const files: Record<LessonName, AutomatonFile> = { starter };

/** The starter, or an exercise as it is handed out. */
export function lessonGhost(name: LessonName): Automaton {
  return makeAutomaton(draftOfFile(files[name]), 'ghost');
}

/** Every name that serves in place of a file. */
export const automatonNames: readonly string[] = [...ghostNames, ...lessonNames, 'pacman'];

/** The built-in automaton of this name, if there is one. */
export function namedAutomaton(name: string): Automaton | undefined {
  const lesson = lessonNames.find((each) => each === name);
  const mover = [...ghostNames, 'pacman' as const].find((each) => each === name);
  return lesson ? lessonGhost(lesson) : mover && builtInAutomaton(mover);
}
