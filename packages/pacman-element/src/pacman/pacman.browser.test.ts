import { Arbiter, builtInMaze, createMoverTask, parseMaze } from '@fliperama/pacman-dfa';
import {
  parseReplay,
  playReplay,
  recordSimulation,
  writeReplay,
} from '@fliperama/pacman-dfa/replay';
import { bundle, describeInBrowser } from '@fliperama/testing/browser';
import { recorder, script, until } from '@fliperama/testing/elements';
import { inlineAdapter } from '@fliperama/workers';
import { readFile } from 'node:fs/promises';

const RING = ['%%%%%%%%%', '%P..o...%', '%.%%%%%.%', '%......G%', '%%%%%%%%%'].join('\n');
const PACER = '{ "format": 1, "start": "<b>w", "states": { "<b>w": { "moves": ["left"] } } }';

/** Records what the element does, and lets a test set the screen's pace. */
const spy = `${recorder}<script>
  window.screenTime = 0;
  window.fakeScreen = (ms) => {
    window.requestAnimationFrame = (tick) => setTimeout(() => tick((screenTime += ms)));
    window.cancelAnimationFrame = (id) => clearTimeout(id);
  };
</script>`;

const tag = (attributes = '', children = '') =>
  `<fliperama-pacman id="game" ${attributes}>${children}</fliperama-pacman>`;
const press = (page, name) => page.locator('.card').getByRole('button', { name }).click();

/** Puts a new element in an open page, which is far quicker than opening another. */
const mount = (page, markup) =>
  page.evaluate(`document.querySelector('main').innerHTML = ${JSON.stringify(markup)}`);
const drop = (page, name, text) =>
  page.evaluate(`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([${JSON.stringify(text)}], '${name}'));
    game.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }`);

describeInBrowser('<fliperama-pacman>', ({ open }) => {
  const show = (markup, options) =>
    open(spy + bundle('pacman') + markup, { viewport: { width: 900, height: 560 }, ...options });

  test('announces every sentence of a frame', async () => {
    // The last dot is an energizer.
    const page = await show(tag('ghosts="1"', script('%%%%%%%\n%oP  G%\n%%%%%%%')));
    await page.evaluate(`{
      const status = game.shadowRoot.querySelector('.frame > [role=status]');
      window.said = [];
      new MutationObserver(() => said.push(status.textContent)).observe(status, { subtree: true, characterData: true });
      fakeScreen(100);
    }`);
    await press(page, 'Play');
    await until(page, `said.some((text) => text.includes('cleared'))`);
    expect(await page.evaluate('said')).toContainEqual(expect.stringMatching(/scared!.*cleared!/));
  });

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

  test('P, Space and Escape pause', async () => {
    const page = await show(tag('maze="compact"'));
    await press(page, 'Play');
    for (const key of ['p', 'Space', 'Escape']) {
      await page.locator('.card').waitFor({ state: 'detached' });
      await page.keyboard.press(key);
      await press(page, 'Resume');
    }
    expect(await page.evaluate('heard.start.length')).toBe(1);
  });

  test('a page’s game starts on an arrow, and takes its letters on any keyboard', async () => {
    const page = await show(tag('page-keys') + '<div style="height: 2000px"></div>');
    await until(page, 'game.snapshot');
    await page.keyboard.press('ArrowDown');
    await until(page, 'game.snapshot.pacman.state === "down"');
    expect(await page.evaluate('scrollY')).toBe(0);
    const type = (key, code) =>
      page.locator('.cabinet').dispatchEvent('keydown', { key, code, bubbles: true });
    for (const [key, code, way] of [
      ['D', 'KeyD', 'right'],
      ['z', 'KeyW', 'up'],
      ['Q', 'KeyA', 'left'],
      ['W', 'KeyZ', 'up'],
      ['a', 'KeyQ', 'left'],
    ]) {
      await type(key, code);
      await until(page, `game.snapshot.pacman.state === '${way}'`);
    }
    await type('з', 'KeyP');
    await page.getByRole('heading', { name: 'Paused' }).waitFor();
  });

  test('a double click acts once, and a pause covers neither the score nor Pac-Man', async () => {
    const page = await show(tag('ghosts="0"', script(RING.replace(/[.o]/g, ' '))));
    await page.getByRole('note').getByText('no dots').waitFor();
    const side = page.locator('.side');
    await side.getByRole('button', { name: 'Play', exact: true }).dblclick();
    await side.getByRole('button', { name: 'Pause' }).dblclick();
    for (const width of [900, 320]) {
      await page.setViewportSize({ width, height: 560 });
      const maze = await page.locator('.cabinet > canvas').boundingBox();
      expect((await page.locator('.card').boundingBox()).y).toBeGreaterThan(
        maze.y + maze.height / 2,
      );
    }
    await page.evaluate('game.maze = "full", game.play().then(() => game.pause())');
    await page.locator('.paused:not(.low)').waitFor();
    const hud = await page.locator('.hud').boundingBox();
    expect((await page.locator('.card').boundingBox()).y).toBeGreaterThanOrEqual(
      hud.y + hud.height,
    );
  });

  test('a replay ends a game only if the player agrees, and a wrong one is refused in view', async () => {
    const page = await show(tag('ghosts="0"'), { viewport: { width: 360, height: 560 } });
    const choose = async (text) => {
      const choosing = page.waitForEvent('filechooser');
      await page.getByRole('button', { name: 'Open replay' }).click();
      const buffer = Buffer.from(text);
      await (await choosing).setFiles({ name: 'a.json', mimeType: 'text/plain', buffer });
    };
    const topOf = async (role) => (await page.getByRole(role).boundingBox()).y;
    await press(page, 'Play');
    await until(page, 'game.snapshot.frame > 0');
    await choose(PACER);
    expect(await topOf('alert')).toBeGreaterThanOrEqual(0);

    const game = await page.evaluate('game.record()');
    const wrong = writeReplay({ ...recordSimulation({ seconds: 3 }), score: 1 });
    await choose(wrong);
    expect(await topOf('alertdialog')).toBeGreaterThanOrEqual(0);
    await page.getByRole('button', { name: 'Keep my game' }).click();
    expect(await page.evaluate('game.record()')).toBe(game);

    await drop(page, 'a.json', wrong);
    await page.getByRole('button', { name: 'Watch the replay' }).click();
    await until(page, 'heard.start.length === 2');
    await page.evaluate('scrollTo(0, 200)');
    expect(await topOf('alert')).toBeGreaterThanOrEqual(0);
  });

  test('chooses its ghosts by attributes, children and properties, and shows names as text', async () => {
    const page = await show('', { files: { 'ring.lay': RING } });
    for (const [attributes, children, names] of [
      ['ghosts="2"', '', ['red', 'lilac']],
      ['ghosts="0" show-automata', '', []],
      ['ghosts="orange, red"', '', ['orange', 'red']],
      ['ghosts="2"', script(PACER, 'mine'), ['mine', 'mine']],
      ['ghosts="blue mine" maze-src="/ring.lay"', script(PACER, 'mine'), ['blue', 'mine']],
    ]) {
      await mount(page, tag(attributes, children));
      await until(page, 'game.snapshot');
      expect(await page.evaluate('game.snapshot.ghosts.map((ghost) => ghost.name)')).toEqual(names);
    }
    await mount(page, tag('show-automata'));
    await page.evaluate(`game.maze = ${JSON.stringify(RING)}, game.ghosts = [${PACER}]`);
    await page.locator('.movers').getByText('<b>w').waitFor();
    await page.locator('.figure text', { hasText: '<b>w' }).waitFor();
    expect(await page.evaluate('game.snapshot.dots.length')).toBe(45);
  });

  test('the largest diagram shows whole, and a still maze follows the colour scheme', async () => {
    const page = await show(tag('show-automata'));
    await page.locator('.movers').getByRole('button', { name: 'Lilac' }).click();
    await page.setViewportSize({ width: 1280, height: 800 });
    const { y, height } = await page.locator('.figure').boundingBox();
    expect(y + height).toBeLessThan(800);
    await page.setViewportSize({ width: 320, height: 760 });
    expect(await page.locator('.figure').evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);

    await page.addStyleTag({
      content:
        ':root { color-scheme: light dark; --fliperama-pacman-wall: light-dark(#f00, #0f0) }',
    });
    const greener = `(() => {
      const canvas = game.shadowRoot.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.reduce((sum, value, at) => sum + [-value, value, 0, 0][at % 4], 0);
    })()`;
    for (const colorScheme of ['dark', 'light', 'dark']) {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await until(page, `${greener} ${colorScheme === 'dark' ? '>' : '<'} 0`);
    }
  });

  test('lights the chosen mover’s state and transition, and tapes its symbols', async () => {
    const page = await show(tag('show-automata maze="compact"'));
    const texts = (selector) => page.locator(selector).allTextContents();
    await page.locator('.figure text', { hasText: 'hunt-up' }).waitFor();
    expect(await texts('.node.lit title')).toEqual(['corner']);
    await page.locator('.node', { hasText: 'corner' }).hover();
    expect((await texts('.edge:not(.faded) .symbols')).sort()).toEqual(['chase', 'scare']);

    await page.locator('.movers').getByRole('button', { name: 'Pac-Man' }).click();
    for (const way of ['Up', 'Right']) {
      await page.keyboard.press(`Arrow${way}`);
      await page.locator('.node.lit', { hasText: way.toLowerCase() }).waitFor();
    }
    await page.keyboard.press('p');
    expect(await texts('.edge.lit title')).toEqual(['up → right: right']);
    expect(await texts('.tape li')).toEqual(['up', 'right']);
    await page.getByText('Transition table').click();
    await page.locator('tr[aria-current=true] th', { hasText: 'right' }).waitFor();

    const state = (at) => [`s${at}`, { on: { tick: `s${(at + 1) % 61}` } }];
    const states = Object.fromEntries(Array.from({ length: 61 }, (_, at) => state(at)));
    await page.evaluate(`game.ghosts = [${JSON.stringify({ format: 1, start: 's40', states })}]`);
    await page.locator('.movers').getByRole('button', { name: 's40' }).click();
    await page.getByText('States 31 to 45 of 61').waitFor();
    await page.getByRole('button', { name: 'Next' }).click();
    await page.getByText('States 46 to 60 of 61').waitFor();
    expect(await page.locator('.figure').count()).toBe(0);
  });

  test('saves a replay that the library plays, and plays the library’s', async () => {
    const page = await show(tag('seed="5"', script(RING)));
    const ending = async (count) => {
      await until(page, `heard.end.length === ${count}`);
      return page.evaluate('heard.end.at(-1)');
    };
    await page.evaluate('fakeScreen(100)');
    await press(page, 'Play');
    await page.keyboard.press('ArrowDown');
    const { digest, score, frames } = await ending(1);
    const saving = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Save replay' }).click();
    const saved = parseReplay(await readFile(await (await saving).path()));
    expect(saved.keys).toHaveLength(1);
    expect(playReplay(saved)).toMatchObject({ digest, score, frames, matches: true });

    const theirs = recordSimulation({ seed: 3, seconds: 5, maze: builtInMaze('compact') });
    const buffer = Buffer.from(writeReplay(theirs));
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Open replay' }).click();
    await (await choosing).setFiles({ name: 'theirs.json', mimeType: 'text/plain', buffer });
    await page.keyboard.press('ArrowUp');
    expect(await ending(2)).toMatchObject({ digest: theirs.digest, seed: 3, replay: true });

    await drop(page, 'ghost.json', PACER);
    await page.getByRole('alert').getByText('ghost.json').waitFor();
    await page.getByRole('heading', { name: 'End of the replay' }).waitFor();
    await drop(page, 'changed.json', writeReplay({ ...saved, score: 1 }));
    await ending(3);
    const codes = await page.evaluate('heard.error.map(({ code }) => code)');
    expect(codes).toEqual(['not-a-replay', 'replay-mismatch']);

    await page.evaluate(`game.replay = ${JSON.stringify(writeReplay(saved))}`);
    await page.getByRole('heading', { name: 'Replay', exact: true }).waitFor();
    await press(page, 'New game');
    await page.getByRole('heading', { name: 'Pac-Man' }).waitFor();
  });
});
