/** A game in real time keeps its speed, waits for a player who is away, and is steered by touch. */
import { PHONE, TALL, eventually } from './game.ts';

function hideTab(it, hidden = true) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

/** The ways to leave a game, and to come back. */
const absences = {
  'the focus leaves': [() => document.querySelector('input').focus(), () => undefined],
  'the tab is hidden': [hideTab, () => delete document.hidden],
  'it is scrolled away': [() => scrollTo(0, 1e4), () => scrollTo(0, 0)],
  'it is hidden': [(it) => (it.hidden = true), (it) => (it.hidden = false)],
};

export function checkRealTime({ realTime, picture }, { show, script, tag }) {
  const frame = (game) => game.run((it) => it.snapshot.frame);
  const runs = (game, expected, why) =>
    eventually(async () => expect([why, await game.running()]).toEqual([why, expected]));

  test('runs at one speed at 60 and 144 Hz, and pauses whenever its player is away', async () => {
    const game = await show(`${TALL}<input>${script}${tag()}`);
    await game.page.evaluate('spy.freeze()');
    await realTime.steer(game);
    await runs(game, true);
    for (const hertz of [60, 144]) {
      const before = await frame(game);
      await game.page.evaluate((hertz) => spy.show(hertz / 2, 1000 / hertz), hertz);
      expect(Math.abs((await frame(game)) - before - realTime.frameRate / 2)).toBeLessThanOrEqual(
        1,
      );
    }

    for (const [why, [leave, comeBack]] of Object.entries(absences)) {
      await game.run(leave);
      await runs(game, false, why);
      await game.run(comeBack);
      await game.page.evaluate(`document.dispatchEvent(new Event('visibilitychange'))`);
      await game.host.locator(picture).focus();
      await eventually(async () => {
        await game.run((it) => it.play());
        expect(await game.running()).toBe(true);
      });
    }

    await game.run((it) => (it.hidden = true));
    await runs(game, false);
    await game.run((it) => it.play());
    await runs(game, false, 'it is told to play while hidden');
  });

  test('is steered by the pad and by swipes, which hold the page still only while they steer', async () => {
    const game = await show(TALL + script + tag(), { viewport: PHONE, hand: 'finger' });
    const cabinet = game.host.locator(picture);
    const holdsStill = () => cabinet.evaluate((it) => getComputedStyle(it).touchAction === 'none');
    const heading = async () => (await game.elapse(0.1), game.run(realTime.heading));
    await game.page.evaluate('spy.freeze()');
    await realTime.spectate(game);
    await runs(game, true);
    expect(await holdsStill()).toBe(false);

    await realTime.steer(game);
    const swipes = { up: [0, -60], left: [-60, 0], down: [0, 60], right: [60, 0] };
    for (const way of Object.keys(swipes)) {
      await game.press(game.host.locator(`[part=pad] .${way}`));
      await eventually(async () => expect(await heading()).toBe(way));
    }
    for (const [way, [right, down]] of Object.entries(swipes)) {
      await game.swipe(cabinet, right, down);
      await eventually(async () => expect(await heading()).toBe(way));
    }
    expect(await holdsStill()).toBe(true);
    await game.run((it) => it.pause());
    await eventually(async () => expect(await holdsStill()).toBe(false));
  });
}
