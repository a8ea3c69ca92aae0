/** What only Fliperama's own views need. Nothing here is promised to stay. */
import type { WaveReport } from './army/report.ts';
import type { Steps } from './army/steps.ts';
import type { AttackSetup } from './army/wave.ts';

export { MAX_UNITS } from './army/horde.ts';
export { checkStrategy, isRefusal } from './army/plan.ts';
export type { Steps } from './army/steps.ts';
export {
  battleEnd,
  dwarfToJson,
  elfToJson,
  stateOf,
  waveToJson,
  type BattleEnd,
  type Units,
  type WaveSummary,
} from './army/summary.ts';
export { replayWave } from './army/wave.ts';
export { WAVES, campaignInSteps } from './planner/campaign.ts';
export { compareInSteps, measures } from './planner/compare.ts';
export { formatLife, kindLabel, reasonLabel, strategyLabel } from './explain/labels.ts';
export type { RosterRow } from './roster/columns.ts';
export { draftOf, draftSource, kindsOf, parseTyped } from './roster/draft.ts';
export {
  MAX_ROSTER_BYTES,
  decodeRoster,
  formatNames,
  formatOfFile,
  rosterEndings,
  type FormatName,
} from './roster/formats.ts';
export { looksLikeArmy } from './roster/parse.ts';
export { layouts, type Field, type Kinds } from './roster/vocabulary.ts';
export { writeRows, writeSide } from './roster/write.ts';
export {
  DEFAULT_STRATEGY,
  builtIns,
  optionCode,
  strategyFor,
  type StrategyOption,
  type StrategyOptions,
} from './strategies/built-ins.ts';
export { drawnAs, elfKinds, kindNames } from './units/kinds.ts';
export {
  battleWords,
  kindWords,
  plannerWords,
  problem as armyProblem,
  strategyWords,
} from './words/index.ts';

// `stripInternal` keeps this method out of the public types. Importing this module brings it back.
declare module './army/army.ts' {
  interface Army {
    attackInSteps(setup: AttackSetup): Steps<WaveReport>;
  }
}
