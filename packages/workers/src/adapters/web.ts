/** Runs tasks on Web Workers. */
import type { Adapter, Reply, TaskFactory } from '../adapter.ts';
import { UNREADABLE, refuseUnreadable, serve } from '../serve.ts';

/** An adapter whose threads come from `create`; their script calls {@link serveOnWeb}. */
export function webAdapter<Request, Answer>(create: () => Worker): Adapter<Request, Answer> {
  return {
    kind: 'web',
    spawn(listener) {
      const thread = create();
      thread.onmessage = (event: MessageEvent<Reply<Answer>>) => listener.reply(event.data);
      thread.onmessageerror = () => listener.died(UNREADABLE);
      thread.onerror = (event) => {
        event.preventDefault();
        // A script that is missing or blocked by the page's policy gives an event with no message.
        listener.died(event.message || 'the script could not be loaded');
      };
      return {
        post: (request) => thread.postMessage(request),
        terminate: () => thread.terminate(),
      };
    },
  };
}

/** Call this in the worker's script, to answer requests with the task. */
export function serveOnWeb<Request, Answer>(createTask: TaskFactory<Request, Answer>): void {
  const handle = serve(createTask, (reply) => self.postMessage(reply));
  self.onmessage = (event: MessageEvent<Request>) => void handle(event.data);
  self.onmessageerror = () => self.postMessage(refuseUnreadable());
}
