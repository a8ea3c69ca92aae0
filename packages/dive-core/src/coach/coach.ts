/** The view's end of the coach's worker. */
import { FliperamaError } from '@fliperama/common';
import { Worker, type Adapter } from '@fliperama/workers';
import { checkBot } from '../bots/seating.ts';
import type { DiveAction } from '../game/actions.ts';
import { botOf } from '../game/seats.ts';
import { diverAt, publicView, type DiveState, type DiveView } from '../game/state.ts';
import type { Hints } from './hints.ts';
import { checkReviewable, type PlayedGame, type Review } from './review.ts';
import type { CoachAnswer, CoachRequest } from './task.ts';

/** Asks for bots' moves, hints and reviews on another thread, which starts with the first question. */
export class Coach {
  private readonly worker: Worker<CoachRequest, CoachAnswer>;

  /** The adapter's threads run `createCoachTask`. */
  constructor(adapter: Adapter<CoachRequest, CoachAnswer>) {
    // Solving a large tank takes seconds on a slow phone, and every task ends.
    this.worker = new Worker(adapter, { timeoutMs: Infinity, errorClasses: { FliperamaError } });
  }

  /** The move of the built-in bot whose turn it is: the same one that `botMove` gives. */
  async move(state: DiveState): Promise<DiveAction> {
    const { name } = diverAt(state);
    checkBot(name, state.rules);
    const bot = botOf(name) as string;
    const view = publicView(state);
    return (await this.worker.call({
      type: 'move',
      bot,
      view,
      seed: state.luck.seed,
    })) as DiveAction;
  }

  /** What each legal action is worth. */
  async hints(view: DiveView): Promise<Hints> {
    return (await this.worker.call({ type: 'hints', view: publicView(view) })) as Hints;
  }

  /** The review of a solo classic game. */
  async review(game: PlayedGame): Promise<Review> {
    return (await this.worker.call({ type: 'review', game: checkReviewable(game) })) as Review;
  }

  /** Ends the thread. Unanswered questions fail with `worker-closed`. */
  close(): void {
    this.worker.close();
  }
}
