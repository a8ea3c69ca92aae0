import { inlineAdapter } from '@fliperama/workers';
import { setUp } from '../game/setup.ts';
import { recordSimulation } from '../replay/play.ts';
import { mazeOf } from '../testing/games.ts';
import { Arbiter } from './arbiter.ts';
import { createMoverTask } from './mover-worker.ts';
import { Session } from './session.ts';

const maze = mazeOf('%%%%%%%%', '%P....G%', '%.%%%%.%', '%......%', '%%%%%%%%');

function open(choice = { setup: setUp({ maze }) }) {
  const told = [];
  let seed = 0;
  const session = new Session(new Arbiter(inlineAdapter(createMoverTask)), choice, () => ++seed, {
    changed: (fresh) => told.push(fresh ? `new ${session.mode}` : session.mode),
    emit: (name, detail) => told.push(`${name} ${detail.seed}`),
    failed: (error) => told.push(error.code),
  });
  async function play(frames = 10_000) {
    for (let frame = 0; frame < frames && session.mode === 'playing'; frame++) {
      await session.arbiter.step();
      session.noteFrame(session.arbiter.snapshot().score);
    }
  }
  return { session, told, play };
}

test('a direction starts and resumes, and the next game has a new seed and the old best', async () => {
  const { session, told, play } = open();
  session.steer('right');
  session.pause();
  expect([session.steered, session.unfinished]).toEqual([false, true]);
  session.steer('right');
  await play();
  const { score } = session.arbiter.snapshot();
  session.pause();
  session.proceed();
  expect(told.join()).toBe('new playing,start 1,paused,playing,over,end 1,new playing,start 2');
  expect(score).toBeGreaterThan(0);
  expect(session.best).toBe(score);
});

test('a demo sets no best score, and a direction takes over in a new game', async () => {
  const { session, play } = open();
  session.begin(true);
  await play(300);
  expect(session.arbiter.snapshot().score).toBeGreaterThan(0);
  expect([session.best, session.steered]).toEqual([0, false]);
  session.steer('down');
  expect([session.steered, session.arbiter.autopilot]).toEqual([true, false]);
  expect(session.arbiter.snapshot().frame).toBe(0);
});

test.each([
  [{}, 'over,end 7'],
  [{ score: 1 }, 'over,replay-mismatch,end 7'],
])('a replay changed by %j ends with %s', async (change, ending) => {
  const replay = { ...recordSimulation({ maze, seed: 7, seconds: 4 }), ...change };
  const { session, told, play } = open({ setup: replay.setup, seed: 7, replay });
  session.proceed();
  await play();
  expect(told.join()).toBe(`new playing,start 7,${ending}`);
  expect(session.best).toBe(0);
});
