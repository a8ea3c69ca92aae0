import { inlineAdapter } from '@fliperama/workers';
import { builtInAutomaton } from '../ghosts/built-in.ts';
import { playReplay } from '../replay/play.ts';
import { refusal } from '@fliperama/testing/refusal';
import { ghostWith } from '../testing/games.ts';
import { Arbiter } from './arbiter.ts';
import { createMoverTask } from './mover-worker.ts';

async function run(arbiter, frames) {
  for (let frame = 0; frame < frames; frame++) await arbiter.step();
  return arbiter;
}

const after = (frames) =>
  run(new Arbiter(inlineAdapter(createMoverTask), { autopilot: true, seed: 7 }), frames);

test('a checkpoint can be restored again and again, backwards and forwards', async () => {
  const arbiter = await after(300);
  const early = arbiter.checkpoint();
  const picture = arbiter.snapshot();
  const late = (await run(arbiter, 300)).checkpoint();
  const replay = arbiter.record();
  for (let time = 0; time < 2; time++) {
    arbiter.restore(early);
    expect(arbiter.snapshot()).toEqual(picture);
    expect((await run(arbiter, 300)).record()).toEqual(replay);
  }
  arbiter.restore(early);
  arbiter.restore(late);
  expect(arbiter.record()).toEqual(replay);
});

test('a checkpoint taken while the workers are being asked loses no symbol', async () => {
  const arbiter = await after(90);
  const frame = arbiter.step();
  await Promise.resolve();
  const checkpoint = arbiter.checkpoint();
  await frame;
  arbiter.restore(checkpoint);
  expect([checkpoint.frame, checkpoint.game.asking]).toEqual([90, true]);
  expect((await run(arbiter, 510)).digest).toBe((await after(600)).digest);
});

test('a game taken over from the autopilot after a rewind still replays', async () => {
  const arbiter = await after(200);
  const checkpoint = arbiter.checkpoint();
  await run(arbiter, 200);
  arbiter.autopilot = false;
  arbiter.restore(checkpoint);
  const keys = arbiter.keys.length;
  arbiter.press('down');
  expect((await run(arbiter, 200)).keys).toHaveLength(keys + 1);
  expect(playReplay(arbiter.record()).matches).toBe(true);
});

test('a ghost whose states are renamed plays on as if nothing had happened', async () => {
  const arbiter = await after(200);
  const untouched = await after(200);
  const red = builtInAutomaton('red');
  const states = red.states.map((state, at) => ({ ...state, name: `s${at}` }));
  await Promise.all([run(arbiter, 400), run(untouched, 400)]);
  const at = red.states.findIndex(({ name }) => name === arbiter.snapshot().ghosts[0].state);
  expect(at).not.toBe(red.start);
  arbiter.replaceGhost(0, { ...red, states });
  expect(arbiter.snapshot().ghosts[0].state).toBe(`s${at}`);
  expect((await run(arbiter, 100)).digest).toBe((await run(untouched, 100)).digest);
});

test('a replaced ghost goes on from its place, in a state of the same name if there is one', async () => {
  const arbiter = await after(200);
  const [{ x, y, state }] = arbiter.snapshot().ghosts;
  arbiter.replaceGhost(0, { ...builtInAutomaton('red'), name: 'copy' });
  expect(arbiter.snapshot().ghosts[0]).toMatchObject({ name: 'copy', x, y, state });
  arbiter.replaceGhost(0, ghostWith('up'));
  expect((await run(arbiter, 1)).snapshot().ghosts[0].transitions[0]).toEqual({
    from: 'only',
    symbol: 'scatter',
    to: 'only',
  });
  expect(refusal(() => arbiter.record())).toMatchObject([{ code: 'not-replayable' }]);
  expect(refusal(() => arbiter.replaceGhost(4, ghostWith()))).toMatchObject([
    { code: 'out-of-range' },
  ]);
  arbiter.newGame();
  expect(arbiter.record().setup.ghosts[0].states).toHaveLength(1);
});

test('a frame’s transitions lead from the state before it to the state after', async () => {
  const arbiter = await after(90);
  const [{ state: before }] = arbiter.snapshot().ghosts;
  const [{ state, transitions }] = (await run(arbiter, 1)).snapshot().ghosts;
  expect(transitions.length).toBeGreaterThan(1);
  expect([before, ...transitions.map(({ to }) => to)]).toEqual([
    ...transitions.map(({ from }) => from),
    state,
  ]);
});
