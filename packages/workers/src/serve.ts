/** The thread's side of the protocol, the same on every platform. */
import type { Reply, TaskFactory } from './adapter.ts';
import { packError, type PackedError } from './thrown.ts';

/** What a `messageerror` event means, at either end. */
export const UNREADABLE = 'a message between threads could not be read';

/** Makes the task, says that it is ready, and returns the handler for its requests. */
export function serve<Request, Answer>(
  createTask: TaskFactory<Request, Answer>,
  send: (reply: Reply<Answer>) => void,
  pack: (thrown: unknown) => PackedError = packError,
): (request: Request) => Promise<void> {
  const task = createTask();
  send({ type: 'ready' });
  return async (request) => {
    try {
      send({ type: 'answer', answer: await task(request) });
    } catch (error) {
      send({ type: 'error', error: pack(error) });
    }
  };
}

/** The reply to a request that arrived unreadable, without which its caller would wait for ever. */
export function refuseUnreadable(cause?: unknown): Reply<never> {
  return { type: 'error', error: packError(new Error(UNREADABLE, { cause })) };
}
