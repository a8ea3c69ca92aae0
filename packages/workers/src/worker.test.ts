import { Worker, inlineAdapter, runPool } from './index.ts';

/** An inline adapter that counts its threads. */
function counted(createTask) {
  const inner = inlineAdapter(createTask);
  const adapter = {
    kind: 'inline',
    started: 0,
    alive: 0,
    spawn(listener) {
      adapter.started++;
      adapter.alive++;
      return { ...inner.spawn(listener), terminate: () => adapter.alive-- };
    },
  };
  return adapter;
}

const never = () => new Promise(() => undefined);
const turns = async (count) => {
  while (count-- > 0) await Promise.resolve();
};
afterEach(() => jest.useRealTimers());

test('calls made together are answered in order, on one thread', async () => {
  const adapter = counted(() => (count) => turns(count).then(() => count));
  const worker = new Worker(adapter);
  expect(await Promise.all([30, 1, 10].map((count) => worker.call(count)))).toEqual([30, 1, 10]);
  expect(adapter.started).toBe(1);
});

test('two seconds of silence replace the thread', async () => {
  jest.useFakeTimers();
  const adapter = counted(() => (adapter.started === 1 ? never : () => 'awake'));
  const answer = new Worker(adapter).call();
  await jest.advanceTimersByTimeAsync(1999);
  expect(adapter.started).toBe(1);
  await jest.advanceTimersByTimeAsync(1);
  expect(await answer).toBe('awake');
  expect(adapter).toMatchObject({ started: 2, alive: 1 });
});

test('start after kill starts a thread, and restores it', async () => {
  const asked = [];
  const adapter = counted(() => (request) => asked.push(request));
  const worker = new Worker(adapter, { restore: () => 'restore' });
  await worker.start();
  worker.kill();
  await worker.start();
  await worker.start();
  expect(adapter).toMatchObject({ started: 2, alive: 1 });
  expect(asked).toEqual(['restore', 'restore']);
});

test('inline, the caller gets the very error, and anything else thrown becomes one', async () => {
  const worker = new Worker(inlineAdapter(() => (thrown) => Promise.reject(thrown)));
  const error = new (class Mine extends Error {})('mine');
  await expect(worker.call(error)).rejects.toBe(error);
  await expect(worker.call('text')).rejects.toEqual(new Error('text'));
});

test('closing fails the calls that wait and every later one', async () => {
  const adapter = counted(() => never);
  const worker = new Worker(adapter);
  await worker.start();
  const calls = [worker.call(), worker.call()];
  await turns(5);
  worker.close();
  const outcomes = await Promise.allSettled([...calls, worker.call()]);
  expect(outcomes.map(({ reason }) => reason.code)).toEqual(new Array(3).fill('worker-closed'));
  expect(adapter).toMatchObject({ started: 1, alive: 0 });
});

test('a thread whose restore is refused never answers', async () => {
  const task = (request) => (request === 'restore' ? Promise.reject(new Error('bad state')) : 1);
  const worker = new Worker(
    counted(() => task),
    { restore: () => 'restore' },
  );
  await expect(worker.call('work')).rejects.toThrow('bad state');
  await expect(worker.call('work')).rejects.toThrow('bad state');
});

test.each([1, 2, 9])('a pool of %d keeps the order, reports progress and stops', async (size) => {
  const adapter = counted(() => (count) => turns(count).then(() => -count));
  const progress = [];
  const onProgress = (done, total) => progress.push(`${done}/${total}`);
  expect(await runPool(adapter, [50, 1, 20], { size, onProgress })).toEqual([-50, -1, -20]);
  expect(progress).toEqual(['1/3', '2/3', '3/3']);
  expect(adapter).toMatchObject({ started: Math.min(size, 3), alive: 0 });
});

test('an error in one job stops the whole pool', async () => {
  const adapter = counted(
    () => (fails) => (fails ? Promise.reject(new Error('bad job')) : never()),
  );
  await expect(runPool(adapter, [false, true, false], { size: 2 })).rejects.toThrow('bad job');
  expect(adapter.alive).toBe(0);
});
