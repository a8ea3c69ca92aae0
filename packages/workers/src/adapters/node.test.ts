import { join } from 'node:path';
import { Worker as NodeThread } from 'node:worker_threads';
import { Worker, firstWorking, inlineAdapter, runPool } from '../index.ts';
import { nodeAdapter } from './node.ts';

const adapter = nodeAdapter(join(__dirname, '../testing/counter.mjs'));
let worker;
afterEach(() => worker?.close());

test('a killed thread is replaced at its last state', async () => {
  let last = { total: 0 };
  worker = new Worker(adapter, { restore: () => ({ add: last.total }) });
  last = await worker.call({ add: 5 });
  const pending = worker.call({ add: 2 });
  worker.kill();
  const next = await pending;
  expect(next.total).toBe(7);
  expect(next.threadId).not.toBe(last.threadId);
});

test('a thread stuck in a loop is replaced', async () => {
  worker = new Worker(adapter, { timeoutMs: 500 });
  const { threadId } = await worker.call({});
  expect(await worker.call({ add: 1, hangOn: threadId })).toMatchObject({ total: 1 });
});

test('repeated crashes are reported, and the next call starts afresh', async () => {
  worker = new Worker(adapter);
  await expect(worker.call({ crash: true })).rejects.toMatchObject({
    code: 'worker-failed',
    message: expect.stringContaining('exit code 3'),
  });
  expect(await worker.call({ add: 1 })).toMatchObject({ total: 1 });
});

test("a task's error crosses with its code and problems, and the thread lives on", async () => {
  worker = new Worker(adapter);
  await worker.call({ add: 1 });
  await expect(worker.call({ refuse: true })).rejects.toMatchObject({
    message: 'no',
    code: 'refused',
    problems: [{ line: 1 }],
  });
  expect(await worker.call({ add: 1 })).toMatchObject({ total: 2 });
});

test('an error crosses with its stack, its fields, its cause and its nearest known class', async () => {
  worker = new Worker(adapter);
  const error = await worker.call({ overflow: true }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RangeError);
  expect(error.cause).toBeInstanceOf(TypeError);
  expect(error).toMatchObject({ limit: 9, stack: expect.stringContaining('counter.mjs:') });
  worker.close();

  class TooMuch extends RangeError {}
  worker = new Worker(adapter, { errorClasses: { TooMuch } });
  await expect(worker.call({ overflow: true })).rejects.toBeInstanceOf(TooMuch);
});

test('a message that cannot be read, at either end, fails the call', async () => {
  worker = new Worker(adapter, { timeoutMs: Infinity });
  await expect(worker.call({ garble: true })).rejects.toThrow('could not be read');

  const garbled = new Error('garbled');
  const post = jest.spyOn(NodeThread.prototype, 'postMessage').mockImplementation(function () {
    queueMicrotask(() => this.emit('messageerror', garbled));
  });
  await expect(worker.call({})).rejects.toMatchObject({ code: 'worker-failed', cause: garbled });
  post.mockRestore();
});

test('a pool uses as many threads as its size', async () => {
  const answers = await runPool(adapter, [{}, {}, {}, {}, {}], { size: 2 });
  expect(new Set(answers.map(({ threadId }) => threadId)).size).toBe(2);
});

test('a script that cannot load gives way to the fallback', async () => {
  const inline = inlineAdapter(() => () => 0);
  expect(await firstWorking(adapter, inline)).toBe(adapter);
  expect(await firstWorking(nodeAdapter(join(__dirname, 'missing.mjs')), inline)).toBe(inline);
});
