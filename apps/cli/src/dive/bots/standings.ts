/** A tournament's result, for a person. */
import { formatNumber, type Interval } from '@fliperama/common';
import type { Standing, Tournament } from '@fliperama/dive-core/bots';
import { percentText, pointsText } from '@fliperama/dive-core/internal';
import type { Context } from '../../shell/context.ts';
import { bar, table } from '../../shell/layout.ts';
import { plain } from '../../shell/plain.ts';
import { reportWords } from '../words/index.ts';

const MOST_BINS = 10;
const BAR_WIDTH = 32;

/** The standings with their intervals, how they were counted, and a histogram for each player. */
export function tournamentLines(result: Tournament, context: Context): string[] {
  const { lang, colors } = context;
  const { games, rules, air, seed, players } = result;
  const say = reportWords[lang];
  const rivals = players.length > 1;
  const percent = (share: number): string => percentText(share, lang, 1);
  const points = (value: number): string => pointsText(Math.max(0, value), lang);
  const range = ({ low, high }: Interval, text: (value: number) => string): string =>
    colors.dim(`(${text(low)}–${text(high)})`);
  const columns = (cells: string[]): string[] => cells.slice(0, rivals ? 4 : 3);
  const rows = players.flatMap((it) => [
    [plain(it.name), points(it.meanScore), percent(it.survivalRate), percent(it.winRate)],
    [
      '',
      range(it.meanScoreInterval, points),
      range(it.survivalRateInterval, percent),
      range(it.winRateInterval, percent),
    ],
  ]);
  const head = [say.player, say.meanScore, say.getsHome, say.wins].map(colors.bold);
  const unwon = 1 - players.reduce((sum, { winRate }) => sum + winRate, 0);
  const notes = [
    say.intervals,
    ...(rivals ? [say.seats] : []),
    ...(rivals && unwon > 1e-12 ? [say.nobodyWon(percent(unwon))] : []),
    ...(rules === 'board' ? [say.perDive] : []),
  ];
  return [
    say.tournament(formatNumber(games, lang), rules, air, seed),
    '',
    ...table([head, ...rows].map(columns), 'lrrr'),
    '',
    ...notes.map(colors.dim),
    ...histograms(players, games, context),
  ];
}

/** All share their bins and scale, so that they can be compared. A score of 0 has a bin to itself. */
function histograms(players: readonly Standing[], games: number, context: Context): string[] {
  const { lang, colors } = context;
  const highest = Math.max(...players.map(({ histogram }) => histogram.length - 1));
  const width = [1, 2, 5, 10].find((size) => highest <= size * MOST_BINS) ?? 25;
  const bins = Array.from({ length: Math.ceil(highest / width) + 1 }, (_, bin) => ({
    from: Math.max(0, (bin - 1) * width + 1),
    to: bin * width,
  }));
  const shares = players.map(({ histogram }) =>
    bins.map(({ from, to }) => histogram.slice(from, to + 1).reduce((a, b) => a + b, 0) / games),
  );
  const tallest = Math.max(...shares.flat());
  return players.flatMap(({ name }, player) => {
    const rows = bins.map(({ from, to }, bin) => {
      const share = shares[player]?.[bin] ?? 0;
      const label = from === to ? `${to}` : `${from}–${to}`;
      const drawn = bar(share / tallest, BAR_WIDTH).replaceAll('░', '');
      return [label, percentText(share, lang, 1), colors.cyan(drawn)];
    });
    return ['', colors.bold(reportWords[lang].scoresOf(plain(name))), ...table(rows, 'rrl')];
  });
}
