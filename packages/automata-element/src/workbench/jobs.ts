/** Keeps one request answered on a worker. A newer request, or the user, cancels it. */
import { countStates, toMachine } from '@fliperama/automata/languages';
import { FliperamaError, problemsOf, type Problem } from '@fliperama/common';
import { Worker, type Adapter } from '@fliperama/workers';
import { createTask, type Answer, type Answers, type Request } from './task.ts';

/** Where a request stands. */
export interface Job<Value = Answer> {
  readonly status: 'working' | 'cancelled' | 'done';
  /** Once it is done, it has one of these. */
  readonly answer?: Value;
  readonly problems?: readonly Problem[];
}

/** Test words are judged at once, between two keys, up to this many characters times states. */
const QUICK = 200_000;

function isQuick(request: Request): boolean {
  return (
    request.type === 'words' &&
    request.text.length * countStates(toMachine(request.language)) <= QUICK
  );
}

function isSameRequest(one?: Request, other?: Request): boolean {
  if (!one || !other) return one === other;
  return Object.entries(one).every(([key, value]) => value === other[key as keyof Request]);
}

/** The workbench's one job at a time. */
export class Jobs {
  private readonly changed: () => void;
  private adapter?: Adapter<Request, Answer>;
  private worker?: Worker<Request, Answer>;
  private request?: Request;
  private job?: Job;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  /** Whether the work runs on the page's thread, because workers are blocked. */
  get inline(): boolean {
    return this.adapter?.kind === 'inline';
  }

  /** Says where the work runs. */
  use(adapter: Adapter<Request, Answer>): void {
    if (adapter === this.adapter) return;
    this.rest();
    this.adapter = adapter;
  }

  /** The job in hand, if it is of this type. */
  of<Type extends keyof Answers>(type: Type): Job<Answers[Type]> | undefined {
    return this.request?.type === type ? (this.job as Job<Answers[Type]>) : undefined;
  }

  /** Starts on `request`, unless it is the one in hand. */
  want(request?: Request): void {
    if (!this.adapter || isSameRequest(request, this.request)) return;
    if (this.job?.status === 'working') this.rest();
    this.request = request;
    this.job =
      request && (isQuick(request) ? answerNow(request) : this.start(this.adapter, request));
  }

  /** Stops the job in hand. */
  cancel(): void {
    this.closeWorker();
    this.job = { status: 'cancelled' };
    this.changed();
  }

  /** Has a cancelled job start again at the next {@link Jobs.want}. */
  retry(): void {
    this.request = undefined;
    this.changed();
  }

  /** Lets go of the worker, and forgets the job. */
  rest(): void {
    this.closeWorker();
    this.request = this.job = undefined;
  }

  private closeWorker(): void {
    this.worker?.close();
    this.worker = undefined;
  }

  private start(adapter: Adapter<Request, Answer>, request: Request): Job {
    const job: Job = { status: 'working' };
    const finish = (outcome: Partial<Job>): void => {
      if (this.job !== job) return;
      this.job = { status: 'done', ...outcome };
      this.changed();
    };
    this.worker ??= new Worker(adapter, { timeoutMs: Infinity, errorClasses: { FliperamaError } });
    this.worker.call(request).then(
      (answer) => finish({ answer }),
      (error: unknown) => finish({ problems: problemsOf(error) }),
    );
    return job;
  }
}

function answerNow(request: Request): Job {
  try {
    return { status: 'done', answer: createTask()(request) };
  } catch (error) {
    return { status: 'done', problems: problemsOf(error) };
  }
}
