/** `dive daily`: the day's solo dive, judged by its mistakes. */
import { problemsOf } from '@fliperama/common';
import { checkDay, dayOf, streakOf } from '@fliperama/common/records';
import type { DiveRecord } from '@fliperama/dive-core';
import { ASSISTS } from '@fliperama/dive-core/internal';
import {
  DailyDive,
  GAME,
  dailyLines,
  dailyOptions,
  recordWords,
} from '@fliperama/dive-core/internal/records';
import { review, solve } from '@fliperama/dive-core/solver';
import type { Run } from '../../shell/command.ts';
import type { Context } from '../../shell/context.ts';
import { interruptibly } from '../../shell/exit.ts';
import { UsageError } from '../../shell/failure.ts';
import { orWarn, readRecords, terminalRecords } from '../../shell/records.ts';
import { textWidth, wrap } from '../../shell/wrap.ts';
import { reviewLines } from '../analysis/review.ts';
import { openLines } from '../lines.ts';
import { Match } from '../match.ts';
import { TerminalGame } from '../terminal-game.ts';
import { recordsWords } from '../words/index.ts';

/** Plays the daily or, away from a terminal, reports its set-up. */
export const run: Run<{ date?: string }> = async (context, { date }) => {
  const today = dayOf(new Date());
  const day = date ?? today;
  try {
    checkDay(day);
  } catch (error) {
    throw new UsageError(problemsOf(error));
  }
  const { air, seed } = dailyOptions(day);
  if (context.json) {
    const { expectedScore } = await interruptibly(() => solve({ air }));
    return context.printJson({ day, air, seed, expectedScore });
  }
  const { lang, print } = context;
  const title = recordWords[lang].dailyTitle(day, air);
  if (!context.interactive) return print(`${title}\n${recordsWords[lang].needsTerminal}`);
  const scored = day === today && orWarn(context, () => new DailyDive(day, terminalRecords(GAME)));
  await playDaily(context, scored || new DailyDive(day), title);
};

/** A try that is stored after every move, so that leaving takes nothing back. */
class DailyMatch extends Match {
  private readonly daily: DailyDive;

  constructor(daily: DailyDive) {
    super(daily.record, new Map());
    this.daily = daily;
  }

  override save(): void {
    this.daily.store(this.record);
  }
}

async function playDaily(context: Context, daily: DailyDive, title: string): Promise<void> {
  const { lang, print } = context;
  const say = recordWords[lang];
  const match = new DailyMatch(daily);
  if (!match.isOver) {
    const lines = openLines(context.canDraw);
    const occasion = { title, intro: daily.counts ? say.oneTry : say.onlyPractice };
    try {
      await new TerminalGame(context, lines, match, ASSISTS.none, occasion).play();
    } finally {
      lines.close();
    }
  }
  if (match.isOver) await printResult(context, daily, match.record);
  else if (daily.counts) print(`\n${recordsWords[lang].dailyWaits}`);
}

async function printResult(context: Context, daily: DailyDive, record: DiveRecord): Promise<void> {
  const { lang, colors, print } = context;
  const say = recordWords[lang];
  const judged = await interruptibly(() => review(record));
  daily.store(record, judged);
  const streak = daily.counts ? streakOf(readRecords(context, GAME), daily.day) : undefined;
  const footnote = wrap(`${say.legend} ${daily.counts ? say.tomorrow : ''}`.trim(), textWidth());
  print(['', ...reviewLines(judged, context), ''].join('\n'));
  print(
    [...dailyLines(daily.day, judged, streak, lang), '', ...footnote.map(colors.dim)].join('\n'),
  );
}
