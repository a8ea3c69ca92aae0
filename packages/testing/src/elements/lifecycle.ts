/** An element that leaves the page holds nothing of it, and goes on when it is back. */
import { eventually } from './game.ts';

const remove = (it) => it.remove();
const putBack = (it) => document.querySelector('main').append(it);
const released = (game) => eventually(async () => expect(await game.holding()).toEqual([]));

/** Puts it in and takes it out: mostly at once, and now and then while its workers are starting. */
async function cycle(it, times) {
  const wait = (ms) => ms >= 0 && new Promise((go) => setTimeout(go, ms));
  for (let turn = 0; turn < times; turn++) {
    document.querySelector('main').append(it);
    if (it.pause) await Promise.race([it.play(), wait(0)]);
    await wait(turn % 5 === 1 ? turn / 5 : -1);
    it.remove();
    await wait(turn % 7 === 6 ? 5 : -1);
  }
}

export function checkLifecycle(driver, { show, name }) {
  test('removal stops everything, putting it back resumes, and 100 cycles leave nothing', async () => {
    const game = await show(undefined, { reducedMotion: 'no-preference' });
    const sound = game.host.locator('[part~=sound]');
    await driver.busy(game);
    if (await sound.count()) await game.press(sound);
    await eventually(async () =>
      expect((await game.holding()).filter((it) => it === 'worker')).toHaveLength(driver.workers),
    );
    expect(await game.holding()).not.toEqual([]);

    const left = await game.run(
      async (it) => (it.remove(), await it.updateComplete, spy.holding()),
    );
    // Only a worker that owes an answer, and the timer that watches it, may take a moment to stop.
    const lingering = driver.workers > 0 ? ['worker', 'timer'] : [];
    expect(left.filter((it) => !lingering.includes(it))).toEqual([]);
    await released(game);
    await game.page.evaluate('spy.freeze()');
    const before = await game.position();
    const starts = await game.heard('start');
    const onReturn = await game.run(
      new Function('it', `(${putBack})(it); return (${driver.position})(it)`),
    );
    expect(onReturn).toEqual(before);

    await game.page.emulateMedia({ reducedMotion: 'reduce' });
    await game.run(cycle, 100);
    await released(game);
    await game.run(putBack);
    await driver.results(game);
    expect(await game.heard('start')).toEqual(starts);
    expect(await game.heard('error')).toEqual([]);

    // The same for one that is removed before it has loaded.
    await game.run(remove);
    game.handle = await game.page.evaluateHandle(
      ([old, name]) => {
        const fresh = document.createElement(name);
        for (const { name, value } of old.attributes) fresh.setAttribute(name, value);
        return fresh;
      },
      [game.handle, name],
    );
    await game.run(cycle, 8);
    await released(game);
    await game.run(putBack);
    await game.ready();
    expect(await game.heard('error')).toEqual([]);
  });
}
