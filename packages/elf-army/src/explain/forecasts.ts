/** Puts a comparison and the end of a campaign into sentences. */
import { describeProblem, type Lang } from '@fliperama/common';
import type { CampaignReport } from '../planner/campaign.ts';
import { measures, type Trial } from '../planner/compare.ts';
import { battleWords, plannerWords } from '../words/index.ts';
import { strategyLabel } from './labels.ts';

/** Sentences on which strategies are best at what, where all are level, and which were refused. */
export function explainComparison(trials: readonly Trial[], lang: Lang): string[] {
  const say = plannerWords[lang];
  const list = (items: string[]): string => new Intl.ListFormat(lang).format(items);
  const fought = trials.filter(({ refusal }) => !refusal);
  const level = measures.filter((measure) => !trials.some((it) => it.bestAt.includes(measure)));
  const refusals = trials.flatMap(({ refusal, ...trial }) =>
    refusal
      ? `${strategyLabel(trial, lang)}: ${say.refused}. ${describeProblem(refusal, lang)}`
      : [],
  );
  if (fought.length > 1 && level.length === measures.length) return [say.allLevel, ...refusals];

  // Strategies that are best at the same things share a sentence.
  const labels = new Map<string, string[]>();
  for (const trial of fought) {
    const feats = list(trial.bestAt.map((measure) => say.feats[measure]));
    const verdict = fought.length === 1 ? say.onlyOne : feats || say.bestAtNothing;
    labels.set(verdict, [...(labels.get(verdict) ?? []), strategyLabel(trial, lang)]);
  }
  const ties = level.map((measure) => say.measures[measure].toLowerCase());
  return [
    ...Array.from(labels, ([verdict, names]) => `${list(names)}: ${verdict}.`),
    ...(fought.length > 1 && ties.length > 0 ? [say.level(list(ties))] : []),
    ...refusals,
  ];
}

/** When and why a campaign stopped. It may go on from `fought` earlier waves. */
export function explainCampaign(
  { waves, stopReason, refusal }: CampaignReport,
  lang: Lang,
  fought = 0,
): string {
  const say = plannerWords[lang];
  const why = { ...battleWords[lang].ends, ...say.stops }[stopReason];
  const when = fought > 0 ? say.afterWave(fought + waves.length) : say.after(waves.length);
  return `${when} ${why}${refusal ? ` ${describeProblem(refusal, lang)}` : ''}`;
}
