import { Arbiter, createMoverTask, parseMaze } from '@fliperama/pacman-dfa';
import { inlineAdapter } from '@fliperama/workers';
import { axeViolations, bundle, describeInBrowser } from '../../../../tools/testing/browser.ts';

const RING = ['%%%%%%%%%', '%P..o...%', '%.%%%%%.%', '%......G%', '%%%%%%%%%'].join('\n');
const PACER = '{ "format": 1, "start": "<b>w", "states": { "<b>w": { "moves": ["left"] } } }';

/** Records the element's events and its living workers, and lets a test set the screen's pace. */
const spy = `<script>
  window.heard = { start: [], change: [], end: [], error: [] };
  for (const name in heard) addEventListener('fliperama-' + name, (e) => heard[name].push(e.detail));
  window.threads = new Set();
  window.Worker = class extends Worker {
    constructor(...args) { super(...args); threads.add(this); }
    terminate() { super.terminate(); threads.delete(this); }
  };
  window.screenTime = 0;
  window.fakeScreen = (ms) => {
    window.requestAnimationFrame = (tick) => setTimeout(() => tick((screenTime += ms)));
    window.cancelAnimationFrame = (id) => clearTimeout(id);
  };
</script>`;

const tag = (attributes = '', children = '') =>
  `<fliperama-pacman id="game" ${attributes}>${children}</fliperama-pacman>`;
const script = (text, name) =>
  `<script type="text/plain" ${name ? `data-name="${name}"` : ''}>${text}</script>`;
const until = (page, condition) => page.waitForFunction(condition, null, { polling: 10 });
const press = (page, name) => page.locator('.card').getByRole('button', { name }).click();

describeInBrowser('<fliperama-pacman>', ({ open }) => {
  const show = (markup, options) => open(spy + bundle('pacman') + markup, options);

  test('real keys on Web Workers give the inline digest, though a worker is killed', async () => {
    const page = await show(tag('seed="5"', script(RING)));
    await press(page, 'Play');
    await page.keyboard.press('ArrowRight');
    await until(page, 'game.snapshot.score > 0');
    await page.keyboard.press('a');
    await page.keyboard.press('s');
    await page.evaluate(`{
      window.victim = [...threads][1];
      victim.terminate();
      victim.dispatchEvent(new ErrorEvent('error', { message: 'killed' }));
      fakeScreen(100);
    }`);
    await until(page, 'heard.end.length > 0');
    const [end] = await page.evaluate('heard.end');
    expect(end.keys.length).toBeGreaterThanOrEqual(2);
    expect(await page.evaluate('[threads.size, threads.has(victim)]')).toEqual([5, false]);

    const inline = new Arbiter(inlineAdapter(createMoverTask), { seed: 5, maze: parseMaze(RING) });
    for (let frame = 0; !inline.over; frame++) {
      for (const each of end.keys) if (each.frame === frame) inline.press(each.key);
      await inline.step();
    }
    inline.close();
    expect(end).toMatchObject({ digest: inline.digest, score: inline.snapshot().score });

    await page.getByRole('heading', { name: 'Game over' }).waitFor();
    await page.keyboard.press('Enter');
    await until(page, 'heard.start.length === 2');
    expect(await page.evaluate('threads.size')).toBe(5);
  });

  test.each([60, 144])('runs at one speed at %i Hz', async (hertz) => {
    const page = await show(tag('ghosts="0" maze="compact"'));
    await page.locator('.card').waitFor();
    await page.evaluate(`fakeScreen(1000 / ${hertz}), game.play()`);
    await until(page, 'screenTime > 1000 && (game.pause(), true)');
    const [frame, time] = await page.evaluate('[game.snapshot.frame, screenTime]');
    expect(Math.abs(frame - (time * 60) / 1000)).toBeLessThan(4);
  });

  test('takes keys only with the focus, lets Tab out, and pauses when it leaves', async () => {
    const page = await show(`<input id="before" aria-label="before">${tag()}`);
    await page.locator('.card').waitFor();
    await page.keyboard.press('ArrowLeft');
    expect(await page.evaluate('[heard.start.length, document.activeElement.id]')).toEqual([0, '']);
    await page.locator('.cabinet').focus();
    await page.keyboard.press('ArrowUp');
    await page.locator('.movers code', { hasText: /^up$/ }).waitFor();
    await page.keyboard.press('p');
    await page.getByRole('heading', { name: 'Paused' }).waitFor();
    await press(page, 'Resume');
    await page.locator('.card').waitFor({ state: 'detached' });
    await page.keyboard.press('Shift+Tab');
    await page.getByRole('heading', { name: 'Paused' }).waitFor();
    expect(await page.evaluate('document.activeElement.id')).toBe('before');
  });

  test('steers by pad and by swipe on a narrow screen', async () => {
    const page = await show(tag(), { viewport: { width: 320, height: 640 }, hasTouch: true });
    await page.locator('.card').waitFor();
    for (const way of ['Down', 'Right', 'Left', 'Up']) {
      await page.getByRole('button', { name: way, exact: true }).tap();
      await until(page, `game.snapshot.pacman.state === '${way.toLowerCase()}'`);
    }
    await page.mouse.move(100, 200);
    await page.mouse.down();
    await page.mouse.move(160, 205);
    await until(page, `game.snapshot.pacman.state === 'right'`);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
  });

  test('removal stops the workers, and the game goes on when it is put back', async () => {
    const page = await show(tag());
    await press(page, 'Watch a demo');
    await page.evaluate('fakeScreen(100)');
    await until(page, 'game.snapshot.score > 0');
    await page.evaluate('(window.kept = game).remove()');
    await until(page, 'threads.size === 0');
    const frame = await page.evaluate('document.body.append(kept), kept.snapshot.frame');
    await press(page, 'Resume');
    await until(page, `game.snapshot.frame > ${frame + 120}`);
    expect(await page.evaluate('[heard.start.length, heard.error]')).toEqual([1, []]);
  });

  test.each([
    ['ghosts="2"', '', ['red', 'lilac']],
    ['ghosts="0"', '', []],
    ['ghosts="orange, red"', '', ['orange', 'red']],
    ['ghosts="2"', script(PACER, 'mine'), ['mine', 'mine']],
    ['ghosts="blue mine" maze-src="/ring.lay"', script(PACER, 'mine'), ['blue', 'mine']],
  ])('%s chooses its ghosts', async (attributes, children, names) => {
    const page = await show(tag(attributes, children), { files: { 'ring.lay': RING } });
    await page.locator('.card').waitFor();
    expect(await page.evaluate('game.snapshot.ghosts.map((ghost) => ghost.name)')).toEqual(names);
  });

  test('takes a maze and ghosts as properties, and shows their names as text', async () => {
    const page = await show(tag());
    await page.evaluate(`game.maze = ${JSON.stringify(RING)}, game.ghosts = [${PACER}]`);
    await page.getByText('<b>w').waitFor();
    expect(await page.evaluate('game.snapshot.dots.length')).toBe(45);
  });

  test.each([
    ['ghosts', '9', 'out-of-range'],
    ['ghosts', 'pink', 'unknown-ghost'],
    ['seed', 'x', 'out-of-range'],
    ['difficulty', 'brutal', 'unknown-difficulty'],
    ['maze-src', '/missing.lay', 'fetch-failed'],
  ])('refuses %s="%s", until it is taken away', async (name, value, code) => {
    const page = await show(tag(`${name}="${value}"`));
    await page.getByRole('alert').waitFor();
    expect(await page.evaluate('heard.error.map((error) => error.code)')).toEqual([code]);
    await page.evaluate(`game.removeAttribute('${name}')`);
    await page.locator('.card').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test.each([
    ['', 'Workers are blocked here'],
    ['worker-src="/packages/elements/dist/bundles/pacman.worker.js"', 'one worker each'],
  ])('plays under a strict policy with [%s], and says: %s', async (attributes, note) => {
    const headers = { 'content-security-policy': "default-src 'self'" };
    const page = await open(bundle('pacman') + tag(attributes), { headers });
    await page.getByText(note).waitFor();
    await press(page, 'Play');
    await page.keyboard.press('ArrowDown');
    await page.locator('.movers code', { hasText: /^down$/ }).waitFor();
  });

  test.each([
    ['light', 'en', 'Play'],
    ['dark', 'pt-BR', 'Jogar'],
  ])('has no axe violations in %s and %s', async (scheme, lang, play) => {
    const page = await show(`<style>:root{color-scheme:${scheme}}</style>${tag()}`, { lang });
    await page.locator('.card').waitFor();
    expect(await axeViolations(page, '#game')).toEqual([]);
    await press(page, play);
    await page.keyboard.press('p');
    expect(await axeViolations(page, '#game')).toEqual([]);
  });
});
