/** What our own views and tools need beyond the public API. None of it is promised to stay. */
export {
  Session,
  type GameChoice,
  type GameFacts,
  type GameResult,
  type SessionListener,
} from './arbiter/session.ts';
export { lessonNames } from './exercises/built-in.ts';
export { exerciseIn } from './exercises/exercises.ts';
export { playFrame } from './game/frame.ts';
export { Game } from './game/game.ts';
export { openingOf } from './game/opening.ts';
export { fullSetup, setUp } from './game/setup.ts';
export { lastFrame, resultOf } from './game/simulate.ts';
export { ghostDialect, roleOf } from './ghosts/dialect.ts';
export { moves, signals } from './ghosts/vocabulary.ts';
export { gradeDefaults } from './judge/grade.ts';
export { judgeTerms, judgeSetup } from './judge/setup.ts';
export { foreignSymbols, type ForeignSymbol } from './lab/foreign.ts';
export { countForks, forksBetween, type Fork, type ForkCount } from './lab/forks.ts';
export { DOT, ENERGIZER, MAX_GHOSTS, boardOf } from './maze/board.ts';
export { captionRow, pointOf } from './maze/maze.ts';
export { MAX_MAZE_BYTES } from './maze/parse.ts';
export { replayMismatch } from './replay/replay.ts';
export { MAX_REPLAY_BYTES } from './replay/limits.ts';
export { MAX_SUGGEST_STATES, suggestEdit, type Suggestion } from './search/suggest.ts';
