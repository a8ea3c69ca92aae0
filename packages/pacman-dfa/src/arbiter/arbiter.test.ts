import { inlineAdapter } from '@fliperama/workers';
import { simulate } from '../game/simulate.ts';
import { builtInAutomaton } from '../ghosts/built-in.ts';
import { Arbiter } from './arbiter.ts';
import { createMoverTask } from './mover-worker.ts';

/** An inline adapter that counts its threads and messages, and can be broken. */
function watched() {
  const inline = inlineAdapter(createMoverTask);
  const seen = { spawned: 0, alive: 0, posts: 0, broken: false };
  const spawn = (listener) => {
    if (seen.broken) throw new Error('no threads');
    const port = inline.spawn(listener);
    seen.spawned++;
    seen.alive++;
    return {
      post: (request) => (seen.posts++, port.post(request)),
      terminate: () => void seen.alive--,
    };
  };
  return { adapter: { kind: 'inline', spawn }, seen };
}

async function run(arbiter, frames, before = () => undefined) {
  for (let frame = 0; frame < frames; frame++) {
    before(frame);
    await arbiter.step();
  }
  return arbiter.digest;
}

const demo = { autopilot: true, seed: 7 };
const expected = simulate({ seed: 7, seconds: 20 }).digest;

test('five workers play game after game as the plain loop does, and stop on close', async () => {
  const { adapter, seen } = watched();
  const arbiter = new Arbiter(adapter);
  const ghosts = ['orange', 'red'].map(builtInAutomaton);
  for (const options of [
    { seed: 1, difficulty: 'hard', seconds: 90 },
    { ghosts, refill: true, seconds: 30 },
  ]) {
    expect(await arbiter.simulate(options)).toEqual(simulate(options));
  }
  arbiter.close();
  expect(seen).toMatchObject({ spawned: 5, alive: 0 });
  await expect(arbiter.step()).rejects.toMatchObject({ code: 'worker-closed' });
  await expect(arbiter.start()).rejects.toMatchObject({ code: 'worker-closed' });
});

test('killing workers changes nothing', async () => {
  const { adapter, seen } = watched();
  const arbiter = new Arbiter(adapter, demo);
  const digest = await run(arbiter, 1200, (frame) => frame % 37 || arbiter.killWorker(frame % 5));
  expect(digest).toBe(expected);
  expect(seen.spawned).toBeGreaterThan(15);
});

test('repeated failure is reported, and the frame can be tried again', async () => {
  const { adapter, seen } = watched();
  const arbiter = new Arbiter(adapter, demo);
  await run(arbiter, 600);
  seen.broken = true;
  arbiter.killWorker(1);
  await expect(run(arbiter, 600)).rejects.toMatchObject({ code: 'worker-failed' });
  seen.broken = false;
  expect(await run(arbiter, 1200 - arbiter.snapshot().frame)).toBe(expected);
});

test('most frames send nothing', async () => {
  const { adapter, seen } = watched();
  await run(new Arbiter(adapter, demo), 1200);
  expect(seen.posts).toBeLessThan(600);
});

test('steps that overlap are played in turn', async () => {
  const arbiter = new Arbiter(watched().adapter, demo);
  await Promise.all(Array.from({ length: 1200 }, () => arbiter.step()));
  expect(arbiter.digest).toBe(expected);
});

test('a new game is untouched by a frame of the old one', async () => {
  const arbiter = new Arbiter(watched().adapter, demo);
  await run(arbiter, 90);
  const late = arbiter.step();
  await Promise.resolve();
  arbiter.newGame();
  expect(await late).toEqual([]);
  expect(await run(arbiter, 1200)).toBe(expected);
});

test('the logged keys play the same game again', async () => {
  const arbiter = new Arbiter(watched().adapter, demo);
  await run(arbiter, 1200);
  const keys = new Map(arbiter.keys.map(({ frame, key }) => [frame, key]));
  arbiter.newGame({ seed: demo.seed });
  const replay = (frame) => keys.has(frame) && arbiter.press(keys.get(frame));
  expect(await run(arbiter, 1200, replay)).toBe(expected);
  expect(arbiter.keys).toHaveLength(keys.size);
});

test('a key in the opening pause counts, and shows as a transition', async () => {
  const arbiter = new Arbiter(watched().adapter);
  const lastTransition = { from: 'left', symbol: 'right', to: 'right' };
  arbiter.press('right');
  await arbiter.step();
  expect(arbiter.snapshot().pacman).toMatchObject({ symbols: ['right'], lastTransition });
  await run(arbiter, 97);
  expect(arbiter.snapshot().pacman).toMatchObject({ x: 15, symbols: [], lastTransition });
});
