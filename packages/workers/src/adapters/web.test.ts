import { Worker } from '../index.ts';
import { serveOnWeb, webAdapter } from './web.ts';

afterEach(() => delete globalThis.self);

test('an answer that cannot be read fails the call, even with no timeout', async () => {
  const adapter = webAdapter(() => {
    const thread = {
      postMessage: () => queueMicrotask(() => thread.onmessageerror({})),
      terminate: () => undefined,
    };
    queueMicrotask(() => thread.onmessage({ data: { type: 'ready' } }));
    return thread;
  });
  await expect(new Worker(adapter, { timeoutMs: Infinity }).call(1)).rejects.toMatchObject({
    code: 'worker-failed',
    message: expect.stringContaining('could not be read'),
  });
});

test('a request that cannot be read gets an error in reply', () => {
  const replies = [];
  globalThis.self = { postMessage: (reply) => replies.push(reply) };
  serveOnWeb(() => () => 0);
  self.onmessageerror({});
  expect(replies).toMatchObject([{ type: 'ready' }, { type: 'error' }]);
});
