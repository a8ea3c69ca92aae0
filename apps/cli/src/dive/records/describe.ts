/** The dive's part of `fliperama records`. */
import { dayOf, streakOf } from '@fliperama/common/records';
import {
  bestByMode,
  mistakeTrend,
  modeText,
  recordWords,
  scoreText,
  trendText,
} from '@fliperama/dive-core/internal/records';
import type { DescribeRecords } from '../../shell/command.ts';
import { table } from '../../shell/layout.ts';
import { plain } from '../../shell/plain.ts';
import { textWidth, wrap } from '../../shell/wrap.ts';
import { playHelp, recordsWords } from '../words/index.ts';

const BARS = '▁▂▃▄▅▆▇█';

/** One bar for each value. Only a 0 gets the lowest. */
function sparkline(values: readonly number[]): string {
  const most = Math.max(1, ...values);
  return values.map((value) => BARS[Math.ceil(((BARS.length - 1) * value) / most)]).join('');
}

/** The streak, the trend of mistakes, and the best scores with the ids of their replays. */
export const describeRecords: DescribeRecords = ({ lang, colors }, records, today) => {
  const say = recordWords[lang];
  const streak = streakOf(records, today);
  const trend = mistakeTrend(records);
  const lines = [
    colors.bold(playHelp[lang].title) + (streak > 0 ? ` · ${say.streak(streak)}` : ''),
  ];
  if (trend.length > 0) {
    lines.push(`${say.trendTitle}: ${colors.yellow(sparkline(trend))}`);
    lines.push(...wrap(trendText(trend, lang), textWidth()));
  }
  for (const [mode, best] of bestByMode(records)) {
    const rows = best.map((record) => [
      `  ${scoreText(record, lang)}`,
      record.day ?? dayOf(new Date(record.at)),
      record.replay ? colors.dim(record.id) : '',
    ]);
    lines.push('', plain(modeText(mode, lang)), ...table(rows, 'lll'));
  }
  return [...lines, '', colors.dim(recordsWords[lang].howToWatch)];
};
