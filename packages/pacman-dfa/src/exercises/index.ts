/** Ghosts to start from. They are an entry of their own, so that the plain game does not load them. */
export {
  lessonGhost,
  lessonNames,
  namedAutomaton,
  automatonNames,
  type LessonName,
} from './built-in.ts';
