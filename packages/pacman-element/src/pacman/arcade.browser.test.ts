import { builtInTour } from '@fliperama/pacman-dfa';
import { parseChallenge, writeChallenge } from '@fliperama/pacman-dfa/challenge';
import { recordSimulation } from '@fliperama/pacman-dfa/replay';
import { bundle, describeInBrowser } from '@fliperama/testing/browser';
import { recorder, script, until } from '@fliperama/testing/elements';

const light =
  '<script type="module" src="/packages/pacman-element/dist/bundles/esm/pacman.js"></script>';

/** `hurry()` runs the screen as fast as it will go. `daysOn` moves the date from 2026-12-25. `pad` is the gamepad, once it is `plugged`. */
const spy = `${recorder}<script>
  window.hurry = () => {
    let time = performance.now();
    window.requestAnimationFrame = (tick) => setTimeout(() => tick((time += 100)));
    window.cancelAnimationFrame = (id) => clearTimeout(id);
  };
  window.daysOn = 0;
  window.Date = class extends Date {
    constructor(...given) { super(...(given.length ? given : [2026, 11, 25 + daysOn, 12])); }
  };
  window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, window.plugged ? pad : null];
  window.happened = (type) => heard.change.flatMap((it) => it.events).filter((it) => it.type === type);
</script>`;

const tag = (attributes, children = '') =>
  `<fliperama-pacman id="game" ${attributes}>${children}</fliperama-pacman>`;
const press = (page, name) =>
  page.locator('.card').getByRole('button', { name, exact: true }).click();
const sees = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor();
const figure = (page, name) =>
  page.locator('.hud div', { hasText: name }).locator('dd').textContent();

async function playOut(page, button) {
  await page.evaluate('hurry()');
  await press(page, button);
  await sees(page, '.card h2', 'Game over');
  return page.evaluate('game.snapshot.score');
}

describeInBrowser('<fliperama-pacman> as an arcade cabinet', ({ open }) => {
  const phone = { viewport: { width: 390, height: 800 } };
  const show = (markup, loader = bundle('pacman')) => open(spy + loader + markup, phone);

  test('eats fruit, clears levels and wins a life, on a ring that he runs round', async () => {
    // The tunnel brings him back to his start, where the fruit is, and the dots lie behind him.
    const ring = ['%'.repeat(13), '=oooooooooPo=', '%'.repeat(13)].join('\n');
    const page = await show(tag('ghosts="0"', script(ring)));
    await page.evaluate('hurry()');
    await press(page, 'Play');
    await until(page, `happened('dot').length + happened('energizer').length > 3`);
    // He turns back for the fruit as soon as it shows.
    await page.evaluate(`game.addEventListener('fliperama-change', ({ detail }) => {
      const has = (type) => detail.events.some((it) => it.type === type);
      if (has('fruit-shown')) game.steer('right');
      if (has('fruit-eaten')) game.steer('left');
      if (has('extra-life')) game.pause();
    })`);
    await sees(page, '.card h2', 'Paused');

    const { score, level, events } = await page.evaluate(
      `({ ...game.snapshot, events: heard.change.flatMap((it) => it.events) })`,
    );
    const ofType = (wanted) => events.filter(({ type }) => type === wanted);
    expect(
      ofType('level-cleared')
        .map((it) => it.level)
        .slice(0, 3),
    ).toEqual([1, 2, 3]);
    expect(ofType('fruit-eaten')).toContainEqual(
      expect.objectContaining({ kind: 'orange', points: 500 }),
    );
    expect(events.reduce((sum, { points = 0 }) => sum + points, 0)).toBe(score);
    expect(score).toBeGreaterThanOrEqual(10_000);
    expect(ofType('extra-life')).toHaveLength(1);
    expect(await figure(page, 'Score')).toBe(score.toLocaleString('en'));
    expect((await figure(page, 'Level')).trim()).toBe(String(level));
    expect(await page.locator('.life').count()).toBe(4);
  });

  test('a tour draws the next maze after a level', async () => {
    const page = await show(tag('tour ghosts="0"', script('%%%%%%%%%%\n%.P     G%\n%%%%%%%%%%')));
    const shape = `(({ width, height }) => Math.round(width / height))(game.shadowRoot.querySelector('canvas'))`;
    await until(page, `${shape} === 3`);
    await page.evaluate('hurry()');
    await press(page, 'Play');
    await until(page, `game.snapshot.level === 2 && ${shape} === 1`);
    expect(await page.evaluate('game.snapshot.dots.length')).toBe(23 * 23);
  });

  test('a score survives a reload, is watched and sent, and a demo sets none', async () => {
    const page = await show(tag('storage-key="k" challenge-url="/play.html" seed="4"'), light);
    await press(page, 'Tour');
    await page.getByLabel('Face the champion ghosts').check();
    await until(page, `game.snapshot.ghosts[0].name.startsWith('champion')`);
    const score = await playOut(page, 'Play');
    await press(page, 'Challenge a friend');
    const message = await page.locator('.share textarea').inputValue();
    expect(message).toMatch(/Tour · Normal · Champions.*\n.*play\.html#challenge=/);
    expect(parseChallenge(message).replay.score).toBe(score);

    await page.evaluate(`game.demo()`);
    await until(page, `game.snapshot.score > ${score}`);
    await page.evaluate(`game.pause()`);
    await page.reload();
    await press(page, 'Tour');
    await page.getByLabel('Face the champion ghosts').check();
    await sees(page, '.hud div:nth-child(2) dd', String(score));
    await page.getByText('Records and challenges').click();
    expect(await page.locator('[part~=records] li').count()).toBe(1);
    await page.evaluate('hurry()');
    await page.locator('[part~=records] button').click();
    await sees(page, '.card h2', 'End of the replay');
    expect(await page.evaluate('[heard.end[0].score, heard.error]')).toEqual([score, []]);
  });

  test('a challenge is judged by its turns, and a cut one leaves the usual game', async () => {
    const replay = recordSimulation({
      tour: builtInTour(),
      seed: 8,
      difficulty: 'hard',
      seconds: 8,
    });
    const code = writeChallenge(replay);
    const page = await show(tag(`challenge="https://example.org/#challenge=${code}"`));
    await sees(page, '.card', `Your friend made ${replay.score} points`);
    const score = await playOut(page, 'Play');
    await sees(page, '.card .behind', `You fell ${replay.score - score} points short.`);
    expect(await page.evaluate('[heard.start[0].seed, localStorage.length]')).toEqual([8, 0]);

    await page.evaluate(`game.challenge = '${code.slice(0, 60)}'`);
    await page.locator('[part~=error]').waitFor();
    await sees(page, '.card', 'Watch a demo');
    await page.getByLabel('Difficulty').selectOption('easy');
    await page.locator('[part~=error]').waitFor({ state: 'hidden' });
    expect(await page.evaluate('heard.error.map((it) => it.code)')).toEqual(['link-damaged']);
  });

  test('a champion is one more name among the ghosts', async () => {
    const page = await show(tag('ghosts="red, champion-spots-3"'));
    await until(page, 'game.snapshot');
    const names = await page.evaluate('game.snapshot.ghosts.map((it) => it.name)');
    expect(names).toEqual(['red', 'champion-spots-3']);
  });

  test('the daily has one try, which a reload ends', async () => {
    const page = await show(tag('daily storage-key="k"'));
    await sees(page, '.banner', 'this try counts');
    await press(page, 'Play');
    await until(page, 'game.snapshot.score > 0');
    await page.reload();
    await sees(page, '.banner', 'practice');
    const result = () => page.locator('.share textarea').inputValue();
    const first = await result();
    expect(first).toMatch(/^Pac-Man · Daily \d{4}.*\n👻 [1-9]\d+ points, level 1\nStreak: 1 day$/);
    await playOut(page, 'Practise');
    expect([await result(), await page.evaluate('localStorage.length')]).toEqual([first, 1]);
  });

  test('a second tab follows the first one’s try', async () => {
    const page = await show(tag('daily storage-key="k"'));
    const other = await page.context().newPage();
    await other.goto(page.url());
    await sees(other, '.banner', 'this try counts');
    await press(page, 'Play');
    await sees(other, '.card', 'Your try has already begun.');
    expect(await other.locator('.share').count()).toBe(0);
    await until(page, 'game.snapshot.score > 0');
    const score = await page.evaluate('game.pause(); game.snapshot.score');
    await sees(other, '.hud div:nth-child(2) dd', String(score));
  });

  test('a daily keeps its day past midnight, and a page left open moves to the next', async () => {
    const page = await show(tag('daily storage-key="k"'));
    await press(page, 'Play');
    await until(page, 'game.snapshot.frame > 0');
    await page.evaluate('daysOn = 1; hurry()');
    await sees(page, '.card h2', 'Game over');
    expect(await page.locator('.share textarea').inputValue()).toContain('Streak: 1 day');
    await page.evaluate(`document.dispatchEvent(new Event('visibilitychange'))`);
    await sees(page, '.card', 'One try counts');

    const stale = await page.locator('.banner').textContent();
    await page.evaluate('daysOn = 2');
    await press(page, 'Play');
    await page.locator('.banner', { hasText: 'this try counts', hasNotText: stale }).waitFor();
    expect(await page.evaluate('localStorage.length')).toBe(1);
  });

  test('giving up the daily’s try is asked about', async () => {
    const page = await show(tag('storage-key="k"'));
    await press(page, 'Daily');
    await sees(page, '.banner', 'this try counts');
    // The button has gone with its card, and the keys still reach the game.
    await page.keyboard.press('Enter');
    await page.keyboard.press('p');
    await press(page, 'Give up');
    await page.getByRole('button', { name: 'Keep my game' }).click();
    await press(page, 'Give up');
    await page.getByRole('button', { name: 'End it' }).click();
    await sees(page, '.banner', 'practice');
  });

  test('a gamepad starts, steers and pauses, and pulling it out pauses too', async () => {
    const page = await show(tag('page-keys ghosts="0"'));
    const facing = (state) => until(page, `game.snapshot.pacman.state === '${state}'`);
    await sees(page, '.card', 'Play');
    await page.evaluate(
      `plugged = pad.buttons[9].pressed = true; dispatchEvent(new Event('gamepadconnected'))`,
    );
    await until(page, 'game.snapshot.frame > 5');
    await page.evaluate('pad.buttons[9].pressed = false; pad.buttons[15].pressed = true');
    await facing('right');
    await page.evaluate('pad.buttons[15].pressed = false; pad.axes = [0.3, -0.9]');
    await facing('up');
    await page.evaluate('pad.axes = [0.2, 0.2]; pad.buttons[0].pressed = true');
    await sees(page, '.card h2', 'Paused');
    await page.evaluate('pad.buttons[13].pressed = true');
    await facing('down');
    await page.evaluate('plugged = false');
    await sees(page, '.card h2', 'Paused');
  });

  test.each([
    ['the screen', ''],
    [
      'the window, with no full screen',
      '<script>delete Element.prototype.requestFullscreen</script>',
    ],
  ])('fills %s, and gives it back', async (_, browser) => {
    const page = await show(`${browser}<div style="width: 250px">${tag('')}</div>`);
    const button = page.getByRole('button', { name: 'Full screen' });
    const fills = `(() => {
      const box = (part) => game.shadowRoot.querySelector(part).getBoundingClientRect();
      return box('canvas').width > 0.9 * innerWidth && box('.main').bottom <= innerHeight;
    })()`;
    await button.click();
    await until(page, fills);
    expect(await page.evaluate('!!document.fullscreenElement')).toBe(!browser);
    if (browser) {
      // Half of a phone's screen.
      await page.setViewportSize({ width: 360, height: 380 });
      await until(page, `game.shadowRoot.querySelector('canvas').offsetHeight > 240`);
      await page.setViewportSize(phone.viewport);
    }
    await page.waitForFunction(`game.shadowRoot.activeElement?.matches('.cabinet')`);
    await page.keyboard.press('Enter');
    await until(page, 'game.snapshot.frame > 0');
    await button.press('Enter');
    await until(page, `!${fills}`);
    await sees(page, '.card h2', 'Paused');
  });
});
