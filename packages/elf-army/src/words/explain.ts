/** Puts a wave's arithmetic into a sentence. */
import type { Lang } from '@fliperama/common';
import type { WaveReport } from '../army/report.ts';
import { nightShare } from '../strategies/night-cap.ts';
import { words } from './catalogue.ts';
import type { Words } from './en.ts';

/** The word for a code. A code from a user's own strategy or kind stands for itself. */
export function wordFor(table: Readonly<Record<string, string>>, code: string): string {
  return Object.hasOwn(table, code) ? String(table[code]) : code;
}

/** Why the wave went as it did. Empty for a strategy that is not built in. */
export function explainWave(report: WaveReport, lang: Lang): string {
  return explainWaveWith(report, words[lang]);
}

/** `explainWave` for a view that already holds its words. */
export function explainWaveWith(report: WaveReport, { explain }: Words): string {
  const { green, night } = report.able;
  const able = green + night;
  if (report.targets === 0) return explain.noTargets;
  if (able === 0) return explain.noElves;
  if (report.custom) return '';
  switch (report.strategy) {
    case 'night-cap':
      return report.nightShotLimit === undefined
        ? explain.wholeElves(able, nightShare(able), night)
        : explain.nightCap(able, report.targets, report.nightShotLimit, report.nightShots);
    case 'night-last':
      return explain.nightLast(green, night);
    case 'alternating':
      return explain.alternating(green, night, Math.min(green, night));
    default:
      return '';
  }
}
