/** What a person's games at the terminal count for: records, the daily's try and challenges. */
import { formatNumber, problemsOf, type Problem } from '@fliperama/common';
import { dailyTry, dayOf, streakOf, type GameRecord } from '@fliperama/common/records';
import type { Replay, Setup } from '@fliperama/pacman-dfa';
import { writeChallenge, type Challenge } from '@fliperama/pacman-dfa/challenge';
import {
  GAME,
  Scorekeeper,
  describeDaily,
  describeSetup,
  describeTry,
  describeVerdict,
} from '@fliperama/pacman-dfa/internal/scores';
import { scoreWords } from '@fliperama/pacman-dfa/internal/words';
import type { Context } from '../../shell/context.ts';
import { orWarn, printChallenge, terminalRecords } from '../../shell/records.ts';

/** The day whose daily is played, or the challenge that is. */
export interface Contest {
  readonly day?: string;
  readonly challenge?: Challenge;
}

/** Keeps the scores of one run. Trouble with the records waits until the screen is given back. */
export class Scoreboard {
  private readonly context: Context;
  private readonly contest: Contest;
  private readonly records = terminalRecords(GAME);
  private readonly keeper = new Scorekeeper(this.records);
  /** By message, since a folder that cannot be written fails at every save. */
  private readonly problems = new Map<string, Problem>();
  /** The day on which the run began, which it keeps past midnight. */
  private readonly today = dayOf(new Date());
  private opening: readonly string[] = [];
  private begun = false;
  /** The best game of this run, which is the one to send to a friend. */
  private finest?: Replay;

  constructor(context: Context, contest: Contest) {
    this.context = context;
    this.contest = contest;
  }

  /** The best stored score of the current game's mode. */
  get best(): number {
    return this.keeper.best;
  }

  /** The score to beat, in a challenge. */
  get target(): number | undefined {
    return this.contest.challenge?.replay.score;
  }

  /** Turns to the next game. */
  prepare(setup: Setup): void {
    const { day, challenge } = this.contest;
    const { lang } = this.context;
    const say = scoreWords[lang];
    const stored = this.read();
    this.begun = false;
    this.attempt(() => this.keeper.prepare(setup, day));
    if (challenge) {
      const target = say.toBeat(formatNumber(challenge.replay.score, lang));
      this.opening = [say.challenge.toUpperCase(), target, describeSetup(setup, lang)];
    } else if (day) {
      const tried = dailyTry(stored, day);
      const counts = day === this.today && !tried;
      const lines = counts
        ? [say.oneTry]
        : [...(tried ? [describeTry(tried, lang)] : []), say.practice];
      this.opening = [say.dailyOf(day).toUpperCase(), ...lines];
    }
  }

  /** What the title card says of a daily or a challenge. */
  introduce(): readonly string[] {
    return this.opening;
  }

  /** Hears that the game is under way. */
  begin(): void {
    if (!this.begun) this.attempt(() => this.keeper.begin(this.today));
    this.begun = true;
  }

  /** Stores the game as it stands. Nothing is stored under `--json`. */
  save(replay: Replay, level: number): void {
    if (!this.begun || this.context.json) return;
    if (replay.score >= (this.finest?.score ?? 1)) this.finest = replay;
    this.attempt(() => this.keeper.save(replay, level));
  }

  /** What there is to say of a final score. */
  judge(score: number): string[] {
    const { lang } = this.context;
    const { target, best } = this;
    return [
      ...(target === undefined ? [] : [describeVerdict(score, target, lang)]),
      ...(this.keeper.record && best > 0 && score > best ? [scoreWords[lang].newBest] : []),
    ];
  }

  /** Warns of records that could not be read or written. */
  reportProblems(): void {
    this.context.report('warning', [...this.problems.values()]);
    this.problems.clear();
  }

  /** Prints what there is to send to a friend: today's result, or else the best game as a challenge. */
  printEnding(): void {
    const { context, finest, target } = this;
    const { lang, print } = context;
    if (this.contest.day === this.today) {
      // Today's moves would spoil the daily, so its result goes without them.
      const stored = this.read();
      const record = dailyTry(stored, this.today);
      if (record?.score !== undefined)
        print(`\n${describeDaily(record, streakOf(stored, this.today), lang)}`);
    } else if (finest) {
      if (target !== undefined) print(describeVerdict(finest.score, target, lang));
      print(`\n${scoreWords[lang].toBeat(formatNumber(finest.score, lang))}`);
      orWarn(context, () => printChallenge(context, GAME, writeChallenge(finest)));
    }
  }

  private read(): GameRecord[] {
    const found = this.attempt(() => this.records.read());
    this.note(found?.problems ?? []);
    return found?.records ?? [];
  }

  private attempt<Result>(use: () => Result): Result | undefined {
    try {
      return use();
    } catch (error) {
      this.note(problemsOf(error));
      return undefined;
    }
  }

  private note(problems: readonly Problem[]): void {
    for (const problem of problems)
      this.problems.set(`${problem.file}:${problem.message}`, problem);
  }
}
