/** An element can be played by keyboard alone, and traps no hand. */
import { TALL, eventually } from './game.ts';

const scrolled = (page) => page.evaluate('scrollY');

/** Whether Tab leads from where the focus is to the field after the element. */
async function tabsOut({ page }) {
  for (let left = 150; left > 0; left--) {
    await page.keyboard.press('Tab');
    if (await page.evaluate('document.activeElement.id === "after"')) return true;
  }
  return false;
}

export function checkInput(driver, { show, script, tag }) {
  test('takes keys only with the focus, and traps neither a finger, the wheel nor Tab', async () => {
    const game = await show(`${TALL}${script}${tag()}<input id="after">`);
    const { page } = game;
    const taken = () => page.evaluate('spy.taken.splice(0)');
    const picture = game.host.locator(driver.picture);
    await picture.scrollIntoViewIfNeeded();
    const start = await scrolled(page);
    await game.swipe(picture, 0, -120);
    await eventually(async () => expect(await scrolled(page)).toBeGreaterThan(start));

    await driver.begin(game);
    await page.evaluate('document.activeElement.blur()');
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
