/** One player's go at a mission, the same in a page and a terminal: orders, undo, and what is recorded. */
import { FliperamaError } from '@fliperama/common';
import {
  bestRecords,
  dailyTry,
  type GameRecord,
  type GameResult,
  type Records,
} from '@fliperama/common/records';
import { courseOf, playOrder, type Battle } from './battle.ts';
import { replayCode, writeMissionChallenge, type Challenge } from './challenge.ts';
import { missions, startMission, type Mission } from './missions.ts';
import type { Order } from './orders.ts';
import { MOST_STARS, hintFor, verdictOf, type Hint, type Verdict } from './verdict.ts';
import { problem } from './words/index.ts';

/** Where an attempt is recorded. */
export interface Keeping {
  readonly records: Records;
  /** A daily counts only on its own day, and is otherwise practice. */
  readonly today: string;
  /** Hears of records that cannot be read or written. The game goes on without them. */
  readonly warn: (error: unknown) => void;
}

/** Under which mode a mission's records compare. */
export function modeOf({ id, day }: Mission): string {
  return day ? 'daily' : `mission:${id}`;
}

/** The most stars that the records hold for a mission. */
export function starsEarned(records: readonly GameRecord[], mission: Mission): number {
  const stars = bestRecords(records, modeOf(mission)).map(({ figures }) => figures?.stars);
  return [3, 2, 1].find((count) => stars.includes(count)) ?? 0;
}

/** The mission to play next: the first not yet won, or else the first that lacks a star. */
export function nextMission(records: readonly GameRecord[]): Mission | undefined {
  const below = (stars: number): Mission | undefined =>
    missions.find((mission) => starsEarned(records, mission) < stars);
  return below(1) ?? below(MOST_STARS);
}

/** A mission being played. Its wins are recorded, and so is every wave of the day's one try. */
export class Attempt {
  readonly mission: Mission;
  /** The battle before its first wave, and after each. */
  course: readonly Battle[];
  /** It is the daily's one try, which has no undo and no hints. */
  isDailyTry: boolean;
  private readonly keeping?: Keeping;

  /**
   * A daily's try goes on from where the records left it. Against a `rival`, today's mission is the try
   * as well, or else a friend's link would give hints for it, and is practice once the try is over.
   */
  constructor(mission: Mission, keeping?: Keeping, rival?: Challenge) {
    this.mission = mission;
    this.keeping = keeping;
    this.course = [startMission(mission)];
    this.isDailyTry = mission.day !== undefined && mission.day === keeping?.today;
    this.catchUp();
    if (rival) this.practise();
  }

  /** The battle as it stands. */
  get battle(): Battle {
    return this.course.at(-1) as Battle;
  }

  get verdict(): Verdict {
    return verdictOf(this.mission, this.battle);
  }

  /** The battle as a challenge code. */
  get code(): string {
    return writeMissionChallenge(this.mission, this.battle.plan);
  }

  /** Sends a wave, and says whether it went. It does not if another tab or run has played the try further. */
  play(order: Order): boolean {
    if (this.battle.end) return false;
    if (this.catchUp()) {
      this.keeping?.warn(new FliperamaError(problem('daily-went-on')));
      return false;
    }
    this.course = [...this.course, playOrder(this.battle, order)];
    this.useRecords((records) => this.keep(records));
    return true;
  }

  /** Takes back every wave after the first `waves`. */
  undoTo(waves: number): void {
    if (!this.isDailyTry) this.course = this.course.slice(0, Math.max(0, waves) + 1);
  }

  /** Starts again, unscored, once the daily's try is over. */
  practise(): void {
    if (this.battle.end) this.isDailyTry = false;
    this.undoTo(0);
  }

  hint(): Hint | undefined {
    return this.isDailyTry ? undefined : hintFor(this.mission, this.battle);
  }

  /** Takes on the stored try if it has waves that this one lacks, and says whether it did. */
  catchUp(): boolean {
    const stored = this.isDailyTry && this.useRecords((records) => this.storedTry(records));
    if (!stored) return false;
    const plan = this.useRecords(() => replayCode(stored.replay ?? '').battle.plan);
    // A try that cannot be read has been used all the same.
    if (!plan) this.isDailyTry = false;
    if (!plan || plan.every((order, wave) => order === this.battle.plan[wave])) return false;
    this.course = courseOf(startMission(this.mission), plan);
    return true;
  }

  private storedTry(records: Records): GameRecord | undefined {
    return dailyTry(records.read().records, this.mission.day as string);
  }

  private keep(records: Records): void {
    const { mission, battle } = this;
    if (this.isDailyTry) {
      const stored = this.storedTry(records);
      if (stored) records.update(stored, this.result());
      else records.add(this.result());
    } else if (battle.end === 'won' && !mission.day) {
      const result = this.result();
      const isKept = records.read().records.some(({ replay }) => replay === result.replay);
      if (!isKept) records.add(result);
    }
  }

  private result(): GameResult {
    const { mission, battle } = this;
    const begun = { mode: modeOf(mission), day: mission.day, replay: this.code };
    if (!battle.end) return begun;
    const { score, stars } = this.verdict;
    const figures = { stars, waves: battle.plan.length, wasted: battle.totals.wasted };
    return { ...begun, score, figures };
  }

  private useRecords<Result>(use: (records: Records) => Result): Result | undefined {
    try {
      return this.keeping && use(this.keeping.records);
    } catch (error) {
      this.keeping?.warn(error);
      return undefined;
    }
  }
}
