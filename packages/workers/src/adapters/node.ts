/** Runs tasks on `node:worker_threads`. */
import { Worker, parentPort } from 'node:worker_threads';
import type { Adapter, Reply, TaskFactory } from '../adapter.ts';
import { UNREADABLE, refuseUnreadable, serve } from '../serve.ts';

/** An adapter whose threads run `script`, a JavaScript module that calls {@link serveOnNode}. */
export function nodeAdapter<Request, Answer>(script: URL | string): Adapter<Request, Answer> {
  return {
    kind: 'node',
    spawn(listener) {
      const thread = new Worker(script)
        .on('message', (reply: Reply<Answer>) => listener.reply(reply))
        .on('messageerror', (error) => listener.died(UNREADABLE, error))
        .on('error', (error) => listener.died(String(error), error))
        .on('exit', (code) => listener.died(`exit code ${code}`));
      return {
        post: (request) => thread.postMessage(request),
        terminate: () => void thread.terminate(),
      };
    },
  };
}

/** Call this in the worker's script, to answer requests with the task. */
export function serveOnNode<Request, Answer>(createTask: TaskFactory<Request, Answer>): void {
  const port = parentPort;
  if (!port) throw new Error('serveOnNode must run in a worker thread.');
  const handle = serve(createTask, (reply) => port.postMessage(reply));
  port.on('message', (request: Request) => void handle(request));
  port.on('messageerror', (error) => port.postMessage(refuseUnreadable(error)));
}
