/** An element shares a page with others' scripts, and lives in their frames. */
import { Game, eventually } from './game.ts';
import { declarationOf, namesOf } from './module.ts';

/** Ruins all that the element hands out, from now on. */
function vandalize(it, members) {
  const ruin = (value) => {
    if (Object(value) !== value) return;
    Object.values(value).forEach(ruin);
    if (ArrayBuffer.isView(value)) value.fill(0);
    else if (Array.isArray(value)) Reflect.set(value, 'length', 0);
    else if (value.clear) value.clear();
    else for (const key in value) Reflect.set(value, key, null);
  };
  const getters = [];
  for (let at = it; !Object.hasOwn(at, 'performUpdate'); at = Object.getPrototypeOf(at)) {
    for (const [name, { get, set }] of Object.entries(Object.getOwnPropertyDescriptors(at)))
      if (get && !set && members.includes(name)) getters.push(name);
  }
  const ruinGetters = () => getters.forEach((name) => ruin(it[name]));
  ruinGetters();
  for (const name of ['start', 'change', 'end'])
    it.addEventListener(`fliperama-${name}`, ({ detail }) => (ruin(detail), ruinGetters()));
}

/** Has what is played go to audio contexts that render into memory. */
function recordSound() {
  window.tapes = [];
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 5 * 8000, 8000);
      tapes.push(this);
    }
    close() {}
  };
}

/** How loud the latest recording gets, and how loud it ends. */
async function measureSound() {
  const samples = (await tapes.at(-1).startRendering()).getChannelData(0);
  return [Math.max(...samples.map(Math.abs)), Math.abs(samples.at(-1))];
}

const looksOf = ({ shadowRoot }) => {
  const { display, backgroundColor } = getComputedStyle(shadowRoot.querySelector('[part=frame]'));
  return [display, backgroundColor];
};

export function checkHosts(driver, { show, open, script, tag, name, origin, engine }) {
  test('keeps the keys that it uses from a slide deck, and lets the others through', async () => {
    const game = await show();
    const { keyboard } = game.page;
    const reached = () => game.page.evaluate('spy.reached.splice(0)');
    // The rule is one for every field and button, so any will do.
    await game.run(({ shadowRoot }) => {
      for (const kind of ['input', 'button'])
        shadowRoot.append(Object.assign(document.createElement(kind), { id: `a-${kind}` }));
    });
    await game.host.locator('#a-input').pressSequentially('hunt 1');
    for (const key of ['ArrowLeft', 'Backspace', 'F9', 'Tab', ' ', 'x']) await keyboard.press(key);
    expect(await game.host.locator('#a-input').inputValue()).toBe('hunt1');
    expect(await reached()).toEqual(['F9', 'Tab', 'x']);

    await driver.begin(game);
    await game.host.locator(driver.key.target).first().focus();
    for (const key of ['F9', driver.key.name]) await keyboard.press(key);
    expect(await reached()).toEqual(['F9']);
  });

  test('is unharmed by a page that changes what events and getters give', async () => {
    const members = namesOf(declarationOf(name).members);
    const positions = [];
    for (const isHostile of [false, true]) {
      const game = await show();
      if (isHostile) await game.run(vandalize, members);
      await driver.begin(game);
      await driver.move(game);
      positions.push(await game.position());
      expect(await game.heard('error')).toEqual([]);
      await game.page.evaluate('localStorage.clear()');
    }
    expect(positions[1]).toEqual(positions[0]);
  });

  test('moved into an iframe’s document and back, it keeps its styles and plays on', async () => {
    const files = { ...driver.files, 'empty.html': '<!doctype html><html lang="en"><body>' };
    const frame = '<iframe src="/empty.html" width="950" height="600"></iframe>';
    const game = await show(frame + script + tag(), { files });
    const looks = await game.run(looksOf);
    const before = await game.position();
    await game.run((it) => {
      frames[0].spy.heard = spy.heard;
      frames[0].document.body.append(it);
    });
    game.host = game.page.frameLocator('iframe').locator('#game');
    expect(await game.run(looksOf)).toEqual(looks);
    await driver.begin(game);
    expect(await game.position()).not.toEqual(before);
    await game.run((it) => (it.ownerDocument.documentElement.lang = 'pt').length);
    await game.sees(game.host.locator('[part=frame][lang=pt-BR]'));

    await game.run((it) => document.body.append(it));
    expect(await game.run(looksOf)).toEqual(looks);
    // One that was made here, and is first shown there.
    await game.run((it) => frames[0].document.body.append(it.cloneNode()));
    await game.sees(game.page.frameLocator('iframe').locator(driver.ready));
    expect(await game.heard('error')).toEqual([]);
  });

  if (driver.draggable) {
    test('what a mouse or a finger drags follows it, in a page that is zoomed or scaled', async () => {
      for (const style of ['zoom: .7', 'transform: scale(.7)']) {
        const game = await show(`${script}<div style="${style}">${tag()}</div>`);
        const { mouse } = game.page;
        const thing = game.host.locator(driver.draggable).first();
        const middle = () =>
          thing.evaluate((it) => {
            const { x, y, width, height } = it.getBoundingClientRect();
            return { x: x + width / 2, y: y + height / 2 };
          });
        await thing.hover();
        const from = await middle();
        await mouse.move(from.x, from.y);
        await mouse.down();
        await mouse.move(from.x + 40, from.y, { steps: 2 });
        await eventually(async () => expect((await middle()).x - from.x).toBeCloseTo(40, -0.7));
        await mouse.up();

        const before = await game.position();
        await game.swipe(thing, 0, 40);
        await eventually(async () => expect(await game.position()).not.toEqual(before));
        await game.page.evaluate('localStorage.clear()');
      }
    });
  }

  test('plays in an iframe of another site, with its workers and its sound', async () => {
    const inner = `<!doctype html><html lang="en"><meta charset="utf-8">${script}${tag()}`;
    const address = `${origin().replace('127.0.0.1', 'localhost')}/inner.html`;
    const page = await open(`<iframe src="${address}" width="950" height="600"></iframe>`, {
      files: { ...driver.files, 'inner.html': inner },
    });
    const frame = await (await page.locator('iframe').elementHandle()).contentFrame();
    const game = new Game(frame, driver, { hand: engine === 'Firefox' ? 'tapInFrame' : 'mouse' });
    await game.ready();
    await frame.evaluate(recordSound);
    await driver.begin(game);
    const sound = game.host.locator('[part~=sound]');
    if (await sound.count()) {
      expect(await frame.evaluate('tapes.length')).toBe(0);
      await game.press(sound);
      // Leaving the page ends the recording with the switch's own beep, so the next has the game alone.
      await game.run((it) => document.body.append(it));
      while ((await frame.evaluate('tapes.length')) < 2) await driver.move(game);
      const [loudest, last] = await frame.evaluate(measureSound);
      expect(loudest).toBeGreaterThan(0.02);
      expect(last).toBe(0);
      await game.run((it) => it.replaceWith(it.cloneNode()));
      game.handle = undefined;
    }
    await driver.busy(game);
    await driver.results(game);
    expect(await frame.evaluate('spy.started.length')).toBeGreaterThanOrEqual(driver.workers);
    expect(await game.heard('error')).toEqual([]);
    await frame.evaluate('localStorage.clear()');
  });
}
