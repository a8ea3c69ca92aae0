/** Ghosts to start from. They are an entry of their own, so that the plain game does not load them. */
export {
  automatonNames,
  goalOf,
  lessonGhost,
  namedAutomaton,
  type LessonName,
} from './built-in.ts';
export { exerciseNames, type ExerciseName } from './exercises.ts';
