/** Puts the rules and a wave into sentences. */
import { inEveryLang, type Catalogue, type Lang } from '@fliperama/common';
import type { WaveReport } from '../army/report.ts';
import { builtIns } from '../strategies/built-ins.ts';
import { kindNames } from '../units/kinds.ts';
import { battleWords, howToPlayWords, kindWords, strategyWords } from '../words/index.ts';

/** The rules in brief, as headings and paragraphs, in each language. */
export const howToPlay: Catalogue<readonly (readonly [heading: string, text: string])[]> =
  /* @__PURE__ */ inEveryLang((lang) => {
    const { wave, strategy } = howToPlayWords[lang];
    const kinds = kindNames().map((name) => kindWords[lang][name]);
    return [wave, ...kinds, strategy].map(({ heading, rule }) => [heading, rule] as const);
  });

/** Why the wave went as it did. Empty for a strategy that is not built in. */
export function explainWave(report: WaveReport, lang: Lang): string {
  const say = battleWords[lang].explain;
  if (report.targets === 0) return say.noTargets;
  if (report.able.green + report.able.night === 0) return say.noElves;
  const strategy = builtIns.find(({ name }) => name === report.strategy);
  if (report.custom || !strategy) return '';
  return strategy.explain?.(report, say) ?? strategyWords[lang][strategy.name].rule;
}
