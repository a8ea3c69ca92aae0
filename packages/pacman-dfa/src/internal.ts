/** What our own views and tools need beyond the public API. None of it is promised to stay. */
export { failedCheck } from './analysis/check.ts';
export { onEqualTerms } from './analysis/compare.ts';
export { isSpelt } from './analysis/run.ts';
export { spellOut } from './analysis/spell-out.ts';
export { captionWarnings, readingWarnings } from './analysis/warnings.ts';
export { isMoore } from './automaton/automaton.ts';
export { MAX_AUTOMATON_BYTES } from './automaton/limits.ts';
export { moves, signals } from './automaton/vocabulary.ts';
export {
  carries,
  type Arrow,
  type Diagram,
  type Edge,
  type Label,
  type Node,
} from './diagram/diagram.ts';
export { MAX_DRAWN_STATES, drawDiagram } from './diagram/draw.ts';
export type { Rect } from './diagram/geometry.ts';
export { tableOf, type TransitionTable } from './diagram/table.ts';
export { lineY, showSymbol } from './diagram/text.ts';
export { lessonNames } from './exercises/built-in.ts';
export { exerciseIn } from './exercises/exercises.ts';
export { defaultRole } from './formats/role.ts';
export { parseSymbols } from './formats/symbols.ts';
export { playFrame } from './game/frame.ts';
export { Game } from './game/game.ts';
export { setUp } from './game/setup.ts';
export { lastFrame, resultOf } from './game/simulate.ts';
export { MAX_SUBMISSION_BYTES } from './grading/budget.ts';
export { contentOf } from './grading/content.ts';
export { decodeName } from './grading/names.ts';
export { gradeDefaults } from './judge/grade.ts';
export { trial, trialSetup } from './judge/trial.ts';
export * from './lab/index.ts';
export { DOT, ENERGIZER, MAX_GHOSTS, boardOf } from './maze/board.ts';
export { pointOf } from './maze/maze.ts';
export { MAX_MAZE_BYTES } from './maze/parse.ts';
export { replayMismatch } from './replay/mismatch.ts';
export { MAX_REPLAY_BYTES } from './replay/schema.ts';
export { captionRow } from './words/caption.ts';
