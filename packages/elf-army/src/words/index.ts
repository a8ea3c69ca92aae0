/** Waves, comparisons and campaigns put into sentences, in English and Brazilian Portuguese. */
export { explainWave } from './explain.ts';
export { explainCampaign, explainComparison } from './verdict.ts';
