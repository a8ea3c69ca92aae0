/** `elves missions`, and the elves' part of `fliperama records`. */
import { bestRecords, dailyTry, streakOf, type GameRecord } from '@fliperama/common/records';
import {
  GAME,
  MOST_STARS,
  missionWords,
  modeOf,
  starText,
  starsEarned,
} from '@fliperama/elf-army/internal/missions';
import { describeGoal, missions, parOf, storyOf } from '@fliperama/elf-army/missions';
import type { DescribeRecords, Run } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { table } from '../shell/layout.ts';
import { readRecords } from '../shell/records.ts';
import { paragraph } from '../shell/wrap.ts';
import { missionToJson } from './mission-json.ts';
import { playWords } from './words/index.ts';

/** Lists the missions. A person also sees the stars earned. */
export const run: Run<unknown> = (context) => {
  if (context.json) return context.printJson({ missions: missions.map(missionToJson) });
  const { lang, colors } = context;
  const records = context.interactive ? readRecords(context, GAME) : undefined;
  const lines = missions.flatMap((mission) => {
    const stars = records ? `${colors.yellow(starText(starsEarned(records, mission)))} ` : '';
    const title = colors.bold(storyOf(mission, lang).title);
    const par = colors.dim(missionWords[lang].par(parOf(mission)));
    return [
      `${mission.id.padStart(2)}  ${stars}${title}  ${par}`,
      ...paragraph(describeGoal(mission.goal, lang), '    '),
    ];
  });
  context.print([...lines, '', playWords[lang].howToStart].join('\n'));
};

/** The heading over the missions, with the stars that the records hold. */
export function starsHeading({ lang }: Context, records: readonly GameRecord[]): string {
  const stars = missions.reduce((sum, mission) => sum + starsEarned(records, mission), 0);
  const count = missionWords[lang].starCount(stars, MOST_STARS * missions.length);
  return `${playWords[lang].heading}: ${count}`;
}

/** Each mission's best win, with the id that replays it, and how the daily stands. */
export const describeRecords: DescribeRecords = (context, records, today) => {
  const { lang, colors } = context;
  const say = { ...missionWords[lang], ...playWords[lang] };
  const result = ({ score = 0, figures, id }: GameRecord): string[] => [
    colors.yellow(starText(Math.max(0, Math.min(MOST_STARS, figures?.stars ?? 0)))),
    say.points(score),
    colors.dim(id),
  ];
  const rows = missions.flatMap((mission) => {
    const [best] = bestRecords(records, modeOf(mission));
    return best ? [[mission.id, storyOf(mission, lang).title, ...result(best)]] : [];
  });
  const tried = dailyTry(records, today);
  const streak = streakOf(records, today);
  const daily = tried?.score === undefined ? [tried ? say.begun : say.notPlayed] : result(tried);
  return [
    colors.bold(starsHeading(context, records)),
    ...table(rows, 'rllrl').map((line) => `  ${line}`),
    `  ${say.today}: ${daily.join('  ')}`,
    ...(streak > 0 ? [`  ${say.streak(streak)}`] : []),
  ];
};
