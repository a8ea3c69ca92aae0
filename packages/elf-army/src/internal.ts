/** What only Fliperama's own views need. Nothing here is promised to stay. */
export { MAX_UNITS } from './army/horde.ts';
export { checkStrategy, isRefusal } from './army/plan.ts';
export { finishWithRests, type Steps } from './army/steps.ts';
export { battleEnd, stateOf, waveToJson, type BattleEnd } from './army/summary.ts';
export { replayWave } from './army/wave.ts';
export { WAVES, campaignInSteps } from './planner/campaign.ts';
export { compareInSteps, measures } from './planner/compare.ts';
export { problem as armyProblem } from './problems.ts';
export { draftOf, draftSource, kindsOf } from './roster/draft.ts';
export { looksLikeArmy } from './roster/parse.ts';
export { layouts, type Field, type Kinds } from './roster/vocabulary.ts';
export { rosterPieces, savedPieces, type RosterRow } from './roster/write.ts';
export {
  builtIns,
  strategyFor,
  strategyNamed,
  type StrategyOption,
} from './strategies/built-ins.ts';
