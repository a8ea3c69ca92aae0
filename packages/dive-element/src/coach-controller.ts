/** What the element asks of its worker: bots' moves, hints and reviews. */
import { FliperamaError } from '@fliperama/common';
import { botOf, type DiveAction, type DiveRecord, type DiveState } from '@fliperama/dive-core';
import { diverAt, readingTime } from '@fliperama/dive-core/internal';
import type { Coach } from '@fliperama/dive-core/internal/coach';
import type { Hints, Review } from '@fliperama/dive-core/solver';
import { onDemand, type Parts } from '@fliperama/element-kit';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type * as Coaching from './coaching.ts';
import type { Seats } from './seats.ts';

/** The bots, the hints and the review, with their worker. */
const coachPart = onDemand(() => import('./coaching.ts'));

/** The element's side of the arrangement. */
export interface CoachCallbacks {
  /** The game to think about, unless it is out of sight. */
  game(): DiveRecord | undefined;
  readonly seats: Seats;
  moved(action: DiveAction): void;
  hinted(hints: Hints): void;
  reviewed(review: Review): void;
  failed(error: unknown): void;
}

type Kind = 'move' | 'hints' | 'review';

/** After each render it asks whatever the game now needs, and ignores answers that come too late. */
export class CoachController implements ReactiveController {
  wantsHints = false;
  wantsReview = false;
  /** Workers are blocked, so the page's own thread does the work. */
  inline = false;
  private readonly host: ReactiveControllerHost & Element & { workerSrc?: string | null };
  private readonly callbacks: CoachCallbacks;
  private readonly parts: Parts;
  private chooseWorker?: ReturnType<typeof Coaching.coachChooser>;
  private workerChoice?: object;
  private coach?: Promise<Coach>;
  private job?: { readonly state: DiveState; readonly kind: Kind; hints?: Hints; review?: Review };
  private hurried = false;
  private endPause?: () => void;

  constructor(host: CoachController['host'], parts: Parts, callbacks: CoachCallbacks) {
    this.host = host;
    this.parts = parts;
    this.callbacks = callbacks;
    host.addController(this);
  }

  /** The wording and the views of hints and reviews. They are here before any answer is. */
  get views(): typeof Coaching | undefined {
    return this.parts.get(coachPart);
  }

  /** The hints or the review for this very state, once they have come. */
  about(state: DiveState): { hints?: Hints; review?: Review } {
    const wanted = this.job?.state === state && this.job.kind === this.needOf(state);
    return (wanted && this.job) || {};
  }

  /** The review of a game, whether or not it is on show. */
  async review(record: DiveRecord): Promise<Review> {
    return (await (this.coach ??= this.startCoach())).review(record);
  }

  /** Turns hints or the review on or off. */
  toggle(wish: 'wantsHints' | 'wantsReview'): void {
    this[wish] = !this[wish];
    this.host.requestUpdate();
  }

  /** Lets the bots play without pauses until it is a person's turn. */
  hurry(): void {
    this.hurried = true;
    this.endPause?.();
  }

  /** Ends the worker. The next question starts another. */
  stop(): void {
    void this.coach?.then((coach) => coach.close());
    this.coach = this.job = undefined;
    this.endPause?.();
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.stop();
  }

  hostUpdated(): void {
    const record = this.host.isConnected ? this.callbacks.game() : undefined;
    const kind = record && this.needOf(record.state);
    if (record?.state === this.job?.state && kind === this.job?.kind) return;
    this.endPause?.();
    this.hurried &&= kind === 'move';
    const job = (this.job = record && kind && { state: record.state, kind });
    if (!record || !job) return;
    this.work(job, record).catch((error) => job === this.job && this.callbacks.failed(error));
  }

  private needOf(state: DiveState): Kind | undefined {
    if (state.phase.type === 'over') return this.wantsReview ? 'review' : undefined;
    const awaited = this.callbacks.seats.awaited(state);
    if (awaited === 'bot') return 'move';
    return awaited === 'person' && this.wantsHints ? 'hints' : undefined;
  }

  private async work(job: NonNullable<CoachController['job']>, record: DiveRecord): Promise<void> {
    const pause = job.kind === 'move' && this.pause(record.steps.at(-1)?.events.length ?? 0);
    const { seats } = this.callbacks;
    if (job.kind === 'move' && seats.bots.has(botOf(diverAt(job.state).name) ?? '')) {
      // A function cannot be sent to the worker.
      const [{ botMove }] = await Promise.all([this.parts.load(coachPart), pause]);
      if (job === this.job) this.callbacks.moved(botMove(job.state, seats.bots));
      return;
    }
    const coach = await (this.coach ??= this.startCoach());
    if (job !== this.job) return;
    if (job.kind === 'move') {
      const [action] = await Promise.all([coach.move(job.state), pause]);
      if (job === this.job) this.callbacks.moved(action);
    } else if (job.kind === 'hints') {
      job.hints = await coach.hints(job.state);
      if (job === this.job) this.callbacks.hinted(job.hints);
    } else {
      job.review = await coach.review(record);
      if (job === this.job) this.callbacks.reviewed(job.review);
    }
    this.host.requestUpdate();
    await this.host.updateComplete;
    if (job === this.job)
      this.host.shadowRoot?.querySelector('.review')?.scrollIntoView({ block: 'nearest' });
  }

  private pause(events: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, this.hurried ? 0 : readingTime(events));
      this.endPause = () => resolve(clearTimeout(timer));
    });
  }

  private async startCoach(): Promise<Coach> {
    const { Coach, coachChooser } = await this.parts.load(coachPart);
    const { workerSrc } = this.host;
    const workerChoice = await (this.chooseWorker ??= coachChooser())(workerSrc);
    const { adapter, refusals } = workerChoice;
    if (workerChoice !== this.workerChoice && workerSrc === this.host.workerSrc) {
      this.workerChoice = workerChoice;
      this.inline = adapter.kind === 'inline';
      if (refusals.length > 0) this.callbacks.failed(new FliperamaError(refusals));
    }
    return new Coach(adapter);
  }
}
