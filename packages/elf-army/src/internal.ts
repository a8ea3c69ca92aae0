/** What only Fliperama's own views need. Nothing here is promised to stay. */
import type { WaveReport } from './army/report.ts';
import type { Steps } from './army/steps.ts';
import type { AttackSetup } from './army/wave.ts';

export { MAX_UNITS } from './army/horde.ts';
export { checkStrategy, isRefusal } from './army/plan.ts';
export { finishWithRests, type Steps } from './army/steps.ts';
export { battleEnd, stateOf, waveToJson } from './army/summary.ts';
export { replayWave } from './army/wave.ts';
export { WAVES, campaignInSteps } from './planner/campaign.ts';
export { compareInSteps, measures } from './planner/compare.ts';
export { problem as armyProblem } from './problems.ts';
export { draftOf, draftSource, kindsOf, parseTyped } from './roster/draft.ts';
export { looksLikeArmy } from './roster/parse.ts';
export { MAX_ROSTER_BYTES } from './roster/source.ts';
export { layouts, type Field, type Kinds } from './roster/vocabulary.ts';
export { rosterPieces, savedPieces, type RosterRow } from './roster/write.ts';
export {
  builtIns,
  strategyFor,
  strategyNamed,
  type StrategyOption,
} from './strategies/built-ins.ts';
export { words } from './words/catalogue.ts';
export type { Words } from './words/en.ts';
export { explainWaveWith, wordFor } from './words/explain.ts';
export { howToPlay } from './words/how-to-play.ts';
export { formatLife } from './words/life.ts';
export { plannerWords, type PlannerWords } from './words/planner.ts';
export { strategyLabel } from './words/verdict.ts';

// `stripInternal` keeps this method out of the public types. Importing this module brings it back.
declare module './army/army.ts' {
  interface Army {
    attackInSteps(setup: AttackSetup): Steps<WaveReport>;
  }
}
