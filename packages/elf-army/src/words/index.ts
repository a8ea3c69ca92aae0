/** What the elves' views say, in English and Brazilian Portuguese. */
export { words } from './catalogue.ts';
export type { Words } from './en.ts';
export { explainWave, wordFor } from './explain.ts';
export { howToPlay } from './how-to-play.ts';
export { formatLife } from './life.ts';
export { plannerWords, type PlannerWords } from './planner.ts';
export { explainCampaign, explainComparison, strategyLabel } from './verdict.ts';
