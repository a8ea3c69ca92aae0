/** The thread's side of the protocol, the same on every platform. */
import type { Reply, TaskFactory } from './adapter.ts';

/** Makes the task, says that it is ready, and returns the handler for its requests. */
export function serve<Request, Answer>(
  createTask: TaskFactory<Request, Answer>,
  send: (reply: Reply<Answer>) => void,
): (request: Request) => Promise<void> {
  const task = createTask();
  send({ type: 'ready' });
  return async (request) => {
    try {
      send({ type: 'answer', answer: await task(request) });
    } catch (error) {
      // Cloning an Error would drop the fields that say what went wrong, so they go as plain data.
      const { name = 'Error', message = String(error), code, problems } = Object(error);
      send({ type: 'error', error: { name, message, code, problems } });
    }
  };
}
