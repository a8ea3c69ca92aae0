/** What a platform provides so that a task can run on one of its threads. */

/** What runs in a worker: a plain function from request to answer, which a test can call. */
export type Task<Request, Answer> = (request: Request) => Answer | Promise<Answer>;

/** Makes one worker's task. Whatever the task keeps in its closure is that worker's own. */
export type TaskFactory<Request, Answer> = () => Task<Request, Answer>;

/** Where tasks run: on the caller's thread, a Node worker thread or a Web Worker. */
export type AdapterKind = 'inline' | 'node' | 'web';

/** What a thread says: once that it is ready, then one reply to each request. */
export type Reply<Answer> =
  | { readonly type: 'ready' }
  | { readonly type: 'answer'; readonly answer: Answer }
  | { readonly type: 'error'; readonly error: Readonly<Record<string, unknown>> };

/** Hears from one thread. */
export interface Listener<Answer> {
  reply(reply: Reply<Answer>): void;
  /** `cause` is the error that ended the thread, where the platform hands it over. */
  died(reason: string, cause?: unknown): void;
}

/** The host's end of one thread. */
export interface Port<Request> {
  post(request: Request): void;
  terminate(): void;
}

/** Starts threads that all run the same task. */
export interface Adapter<Request, Answer> {
  readonly kind: AdapterKind;
  spawn(listener: Listener<Answer>): Port<Request>;
}
