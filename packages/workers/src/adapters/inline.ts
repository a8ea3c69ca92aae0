/** Runs tasks on the caller's own thread. */
import type { Adapter, TaskFactory } from '../adapter.ts';
import { serve } from '../serve.ts';
import { isError, packError, type PackedError } from '../thrown.ts';

/** An adapter with no threads. Messages are not copied, so a task must not change its request. */
export function inlineAdapter<Request, Answer>(
  createTask: TaskFactory<Request, Answer>,
): Adapter<Request, Answer> {
  return {
    kind: 'inline',
    spawn(listener) {
      const handle = serve(createTask, (reply) => listener.reply(reply), keepError);
      return {
        post: (request) => void Promise.resolve(request).then(handle),
        terminate: () => undefined,
      };
    },
  };
}

/** With no thread to cross, the caller gets the very error that was thrown. */
function keepError(thrown: unknown): PackedError {
  return isError(thrown) ? (thrown as Error & PackedError) : packError(thrown);
}
