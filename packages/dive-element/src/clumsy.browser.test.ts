import { DiveRecord, legalActions } from '@fliperama/dive-core';
import { makeSave } from '@fliperama/dive-core/saves';
import { bundle, describeInBrowser } from '@fliperama/testing/browser';

const tag = (attributes = '') => `${bundle('dive')}<fliperama-dive ${attributes}></fliperama-dive>`;
const element = (page) => page.locator('fliperama-dive');
const stateOf = (page) => element(page).evaluate((dive) => dive.state);
const saveOf = (page) => element(page).evaluate((dive) => dive.save());
const actionsOf = async (page) => JSON.parse(await saveOf(page)).actions;
const button = (page, name) => page.getByRole('button', { name });
const stored = (page) => page.evaluate('localStorage.game');
const calm = { reducedMotion: 'reduce' };
const phone = { ...calm, viewport: { width: 320, height: 480 } };

async function isInView(locator) {
  const { y, height } = await locator.boundingBox();
  return y >= 0 && y + height <= phone.viewport.height;
}

async function openFile(page, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open').click(),
  ]);
  await chooser.setFiles({ name: 'g.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

describeInBrowser('<fliperama-dive> in clumsy hands', ({ open }) => {
  test('a double click or a held key acts once', async () => {
    const page = await open(tag('seed="1" players="Ana,Bia,bot:greedy,bot:greedy"'), calm);
    await button(page, 'Pass').dblclick();
    await button(page, 'Search').dblclick();
    expect(await actionsOf(page)).toEqual(['pass', 'search']);
    for (const key of ['u', 'Enter']) {
      await element(page).evaluate((dive) => dive.focus());
      for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
      await page.keyboard.up(key);
    }
    expect(await actionsOf(page)).toEqual(['pass', 'search']);

    await button(page, 'Leave it').click();
    const { x, y } = await button(page, 'Skip ahead').boundingBox();
    // The clicks are stamped 100 ms apart, however long the bots take between them.
    const mouse = await page.context().newCDPSession(page);
    const at = { x: x + 20, y: y + 20, button: 'left', timestamp: Date.now() / 1000 };
    for (const clickCount of [1, 2]) {
      for (const type of ['mousePressed', 'mouseReleased']) {
        const timestamp = at.timestamp + clickCount / 10;
        await mouse.send('Input.dispatchMouseEvent', { ...at, type, clickCount, timestamp });
      }
      await page.locator('.choices.seat-0').waitFor();
    }
    expect(await stateOf(page)).toMatchObject({ seat: 0, turn: 5, phase: { type: 'hunt' } });
    expect(await page.locator('.frame').textContent()).toMatch(/^(?![^]*bot:g)[^]*Greedy bot 2/);
  });

  test('the keys work at once, under Caps Lock and AZERTY, and are named', async () => {
    const page = await open(tag('page-keys seed="1" players="Ana"'), calm);
    const press = (key, code) =>
      page.locator('body').dispatchEvent('keydown', { key, code, cancelable: true });
    await page.getByText('H hints · U undo').waitFor();
    await press('&', 'Digit1');
    expect(await actionsOf(page)).toEqual(['search']);
    await press('U', 'KeyU');
    await press('H', 'KeyH');
    expect(await actionsOf(page)).toEqual([]);
    expect(await button(page, 'Hints').getAttribute('aria-pressed')).toBe('true');
  });

  test('on a phone, errors, the question before a save replaces a game, and the sea come into view', async () => {
    const page = await open(tag('seed="1"'), phone);
    await button(page, '6').click();
    for (const seat of [5, 6]) await page.getByLabel(`Name of diver ${seat}`).fill('Ana');
    await button(page, 'Dive in').click();
    expect(await isInView(page.locator('.error'))).toBe(true);
    await page.getByLabel('Name of diver 6').fill('Bia');
    await button(page, 'Dive in').click();
    expect(await isInView(page.locator('.scene'))).toBe(true);

    await button(page, 'Search').click();
    await openFile(page, 'not a save');
    expect(await isInView(page.locator('.error'))).toBe(true);
    const own = await saveOf(page);
    const other = makeSave(new DiveRecord({ players: ['Zoe'] }));
    await openFile(page, other);
    expect(await isInView(page.getByRole('alertdialog'))).toBe(true);
    await button(page, 'Cancel').click();
    expect(await saveOf(page)).toBe(own);
    await openFile(page, other);
    await button(page, 'Replace').click();
    expect(await saveOf(page)).toBe(other);
  });

  test('a game that nobody has played does not outlast its attributes', async () => {
    const page = await open(tag('players="Ana,Bia" air="9" storage-key="game"'), calm);
    expect(await stored(page)).toBeUndefined();
    const asked = { rules: 'classic', tank: 9, divers: [{ name: 'Ana' }, { name: 'Bia' }] };
    for (const options of [{ players: ['Zoe'], air: 9 }, { players: ['Ana', 'Bia'] }]) {
      await page.evaluate((text) => (localStorage.game = text), makeSave(new DiveRecord(options)));
      await page.reload();
      expect(await stateOf(page)).toMatchObject(asked);
    }
  });

  test('a second tab follows the same game, and no game is replaced unasked', async () => {
    const first = await open(tag('players="Ana" seed="1" storage-key="game"'), calm);
    await button(first, 'Search').click();
    const second = await first.context().newPage();
    await second.goto(first.url());
    await button(second, 'Keep it').click();
    await first.getByText('moved on in another tab').waitFor();
    expect(await actionsOf(first)).toEqual(['search', 'keep']);

    await button(second, 'New game').click();
    await button(second, 'Dive in').click();
    await button(second, 'Cancel').click();
    expect(JSON.parse(await stored(second)).actions).toEqual(['search', 'keep']);
    expect(await actionsOf(second)).toEqual(['search', 'keep']);
    await button(second, 'Dive in').dblclick();
    await button(second, 'Replace').click();
    await first.getByText('this one is not being stored').waitFor();
    await button(first, 'Turn back').click();
    expect(await stored(first)).toBe(await saveOf(second));
    await button(first, 'Store this one instead').click();
    await second.getByText('moved on in another tab').waitFor();
    expect(await actionsOf(second)).toEqual(['search', 'keep', 'back']);
  });

  test('a reload and the replay both stop at the end of a dive', async () => {
    const record = new DiveRecord({ rules: 'board', players: ['Ana', 'Bia'], air: 1, seed: 3 });
    const playWhile = (goOn) => {
      while (goOn(record.state)) record.play(legalActions(record.state)[0]);
    };
    playWhile(({ dive }) => dive === 1);
    const page = await open(tag('page-keys storage-key="game"'), calm);
    const scene = () => page.locator('.scene').getAttribute('aria-label');
    await page.evaluate((text) => (localStorage.game = text), makeSave(record));
    await page.reload();
    expect(await scene()).toMatch(/^Dive 1\/3. Air 0\/1/);
    await page.keyboard.press('n');
    expect(await scene()).toMatch(/^Dive 2\/3/);

    const end = record.steps.length;
    playWhile(({ phase }) => phase.type !== 'over');
    await element(page).evaluate((dive, text) => dive.load(text), makeSave(record));
    await button(page, 'Replay').click();
    await page.getByRole('slider').fill(`${end - 2}`);
    await button(page, 'Next').dblclick();
    expect(await scene()).toMatch(/^Dive 1\/3. Air 0\/1/);
    expect(await page.getByRole('status').textContent()).toMatch(/empty\. Dive 1 is over\./);
  });
});
