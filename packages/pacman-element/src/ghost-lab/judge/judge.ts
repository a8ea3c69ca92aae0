/** Keeps the blind spots and the grade of the ghost up to date, on a worker, while they are wanted. */
import { FliperamaError } from '@fliperama/common';
import { builtInAutomaton, type Point } from '@fliperama/pacman-dfa';
import type { ForkCount } from '@fliperama/pacman-dfa/internal';
import type { BlindSpots, Grade, Hunt } from '@fliperama/pacman-dfa/judge';
import { Worker, type Adapter } from '@fliperama/workers';
import type { LabAnswer, LabRequest, Question, Subject } from './task.ts';

/** What is known of one subject. */
export interface Findings {
  spots?: BlindSpots;
  /** The story of the chosen tile. */
  hunt?: Hunt;
  grade?: Grade;
  /** Who chose in the games of the grade. */
  forks?: ForkCount;
  /** The red ghost's grade on the same maze. */
  yardstick?: Grade;
}

/** What the judge tells its owner. */
export interface JudgeListener {
  changed(): void;
  failed(error: unknown): void;
}

/** Asks one question at a time, always about the latest ghost. */
export class Judge {
  readonly wants = { spots: false, grade: false };
  findings: Findings = {};
  /** The safe tile whose loop is shown. */
  tile?: Point;
  private readonly adapter: Adapter<LabRequest, LabAnswer>;
  private readonly listener: JudgeListener;
  private subject?: Partial<Subject>;
  private worker?: Worker<LabRequest, LabAnswer>;
  private busy = false;
  private asleep = false;

  constructor(adapter: Adapter<LabRequest, LabAnswer>, listener: JudgeListener) {
    this.adapter = adapter;
    this.listener = listener;
  }

  /** Turns to another ghost or maze, and drops the work on the last. With no ghost, nothing is found. */
  examine(subject: Partial<Subject>): void {
    const sameMaze = subject.maze === this.subject?.maze;
    if (sameMaze && subject.ghost === this.subject?.ghost) return;
    this.subject = subject;
    this.findings = { yardstick: sameMaze ? this.findings.yardstick : undefined };
    if (!subject.ghost) this.tile = undefined;
    if (this.busy) this.dismiss();
    void this.work();
  }

  /** Starts or stops showing one of the findings. */
  toggle(what: 'spots' | 'grade'): void {
    this.wants[what] = !this.wants[what];
    void this.work();
  }

  /** Shows the loop of the safe tile that is nearest to `point`, or else none. */
  choose(point?: Point): void {
    const distance = ({ x, y }: Point): number =>
      point ? Math.hypot(x - point.x, y - point.y) : 0;
    const tiles = (point && this.findings.spots?.safeTiles) ?? [];
    this.tile = tiles.reduce<Point | undefined>(
      (best, tile) => (best && distance(best) <= distance(tile) ? best : tile),
      undefined,
    );
    this.findings.hunt = undefined;
    void this.work();
  }

  /** Ends the worker until {@link Judge.wake}. */
  sleep(): void {
    this.asleep = true;
    this.dismiss();
  }

  /** Takes up what was left undone. */
  wake(): void {
    this.asleep = false;
    void this.work();
  }

  private dismiss(): void {
    this.worker?.close();
    this.worker = undefined;
  }

  private async work(): Promise<void> {
    this.listener.changed();
    if (this.busy) return;
    this.busy = true;
    for (let more = true; more && !this.asleep; this.listener.changed()) {
      try {
        more = await this.findNext();
      } catch (error) {
        if (Object(error).code === 'worker-closed') continue;
        this.wants.spots = this.wants.grade = false;
        this.listener.failed(error);
      }
    }
    this.busy = false;
  }

  /** Finds one thing that is wanted and missing, and says whether to look for another. */
  private async findNext(): Promise<boolean> {
    const { wants, findings, tile } = this;
    const { ghost: examined, maze } = this.subject ?? {};
    if (!examined) return false;
    const ask = <Answer>(question: Question, ghost = examined): Promise<Answer> => {
      this.worker ??= new Worker(this.adapter, {
        timeoutMs: Infinity,
        errorClasses: { FliperamaError },
      });
      return this.worker.call({ ...question, maze, ghost }) as Promise<Answer>;
    };
    if (wants.spots && !findings.spots) {
      findings.spots = await ask<BlindSpots>({ about: 'spots' });
      // The chosen tile stays chosen through edits, for as long as it is safe.
      this.tile = findings.spots.safeTiles.find(({ x, y }) => x === tile?.x && y === tile.y);
    } else if (wants.spots && tile && !findings.hunt) {
      const hunt = await ask<Hunt>({ about: 'hunt', tile });
      if (tile === this.tile) findings.hunt = hunt;
    } else if (wants.grade && !findings.grade) {
      findings.grade = await ask<Grade>({ about: 'grade' });
    } else if (wants.grade && !findings.yardstick) {
      findings.yardstick = await ask<Grade>({ about: 'grade' }, builtInAutomaton('red'));
    } else if (wants.grade && !findings.forks) {
      findings.forks = await ask<ForkCount>({ about: 'forks' });
    } else return false;
    return true;
  }
}
