/** An element can be played by keyboard alone, traps no hand, and answers each gesture once, in view. */
import { PHONE, TALL, eventually } from './game.ts';

const scrolled = (page) => page.evaluate('scrollY');

/** Whether Tab leads from where the focus is to the field after the element. */
async function tabsOut({ page }) {
  for (let left = 150; left > 0; left--) {
    await page.keyboard.press('Tab');
    if (await page.evaluate('document.activeElement.id === "after"')) return true;
  }
  return false;
}

/** Drops on it a file that no game can read. */
function dropJunk(it) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File(['{ junk'], 'junk.json'));
  it.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
}

export function checkInput(driver, { show, script, tag, engine }) {
  test('double clicks lead to the same place as clicks', async () => {
    const [firstScreen] = Object.values(driver.screens);
    const places = [];
    for (const hand of ['mouse', 'doubleClick']) {
      const game = await show(undefined, { hand });
      await firstScreen(game);
      places.push(await game.position());
      await game.page.evaluate('localStorage.clear()');
    }
    expect(places[1]).toEqual(places[0]);
  });

  test('an error comes into view each time that the user causes it, and never else', async () => {
    const game = await show(TALL + script + tag(), { viewport: { ...PHONE, height: 480 } });
    const { page } = game;
    const error = game.host.locator('[part=error]');
    const isInView = () =>
      error.evaluate((it) => {
        const { top } = it.getBoundingClientRect();
        return top >= 0 && top < innerHeight;
      });
    await page.evaluate('scrollTo(0, 600)');
    await game.run((it, [name, bad]) => it.setAttribute(name, bad), driver.refusals[0]);
    await game.sees(error);
    expect(await scrolled(page)).toBeGreaterThanOrEqual(600);
    for (let times = 0; times < 2; times++) {
      await page.evaluate('scrollTo(0, 600)');
      await game.run(dropJunk);
      await eventually(async () => expect(await isInView()).toBe(true));
    }
  });

  test('takes keys only with the focus, and traps neither a finger, the wheel nor Tab', async () => {
    const game = await show(`${TALL}${script}${tag()}<input id="after">`);
    const { page } = game;
    const taken = () =>
      page.evaluate(
        'spy.pressed.splice(0).filter((it) => it.defaultPrevented).map((it) => it.key)',
      );
    const picture = game.host.locator(driver.picture);
    await picture.scrollIntoViewIfNeeded();
    const start = await scrolled(page);
    await game.swipe(picture, 0, -120);
    // Firefox hands a driven finger straight to the page, past the part of it that scrolls.
    if (engine !== 'Firefox')
      await eventually(async () => expect(await scrolled(page)).toBeGreaterThan(start));

    await driver.begin(game);
    await game.run((it) => (it.shadowRoot.activeElement ?? it).blur());
    const before = await game.position();
    for (const key of [driver.key.name, 'p', 'u', 'Enter']) await page.keyboard.press(key);
    expect([await taken(), await game.position()]).toEqual([[], before]);

    await game.host.locator(driver.key.target).first().focus();
    await page.keyboard.press(`Control+${driver.key.name}`);
    await page.keyboard.press(driver.key.name);
    expect(await taken()).toEqual([driver.key.name]);

    await picture.hover();
    const top = await scrolled(page);
    await eventually(async () => {
      await page.mouse.wheel(0, 200);
      expect(await scrolled(page)).toBeGreaterThan(top);
    });
    expect(await tabsOut(game)).toBe(true);
  });

  test('is played by keyboard alone, tells screen readers, and its events leave a shadow root', async () => {
    const html = `${script}<div><template shadowrootmode="open">${tag()}</template></div><input id="after">`;
    const game = await show(html, { hand: 'keyboard' });
    const said = new Set(['']);
    for (const reach of Object.values(driver.screens)) {
      await reach(game);
      said.add((await game.host.getByRole('status').last().textContent()).trim());
    }
    expect(said.size).toBeGreaterThan(2);
    expect(await tabsOut(game)).toBe(true);
    for (const name of ['start', 'change', 'end']) expect(await game.heard(name)).not.toEqual([]);
    expect(await game.heard('error')).toEqual([]);
  });
}
