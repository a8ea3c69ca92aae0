/** An element takes its settings from the page, refuses bad ones, and keeps to itself. */
import { Game, eventually } from './game.ts';

const HOSTILE = ['<img src=x>', '</svg><b id=x>', '__proto__', 'constructor'];

export function checkSettings(driver, { show, script, tag }) {
  test('each bad attribute is shown and fired, and correcting it recovers', async () => {
    const { page } = await show();
    for (const [attribute, bad, code, good] of driver.refusals) {
      const id = `bad-${attribute}-${code}`;
      const html = tag(`${attribute}="${bad}"`, id);
      await page.evaluate((html) => (document.querySelector('main').innerHTML = html), html);
      const game = new Game(page, driver, { id });
      const alert = game.host.locator('[part=error][role=alert]');
      await game.sees(alert);
      const errors = await game.heard('error');
      expect(errors).toMatchObject([{ code, problems: expect.any(Array) }]);
      expect(await alert.innerText()).toContain(errors[0].message);

      // Frameworks take an attribute away by emptying it, too.
      for (const value of [good, bad, '']) {
        await game.run((it, [name, value]) => it.setAttribute(name, value), [attribute, value]);
        await eventually(async () =>
          expect([attribute, value, await alert.count()]).toEqual([
            attribute,
            value,
            +(value === bad),
          ]),
        );
      }
      // A page may correct it as soon as it hears of it.
      await game.run(
        (it, [name, value]) =>
          new Promise((heard) => {
            it.addEventListener('fliperama-error', () => heard(it.removeAttribute(name)));
            it.setAttribute(name, value);
          }),
        [attribute, bad],
      );
      await eventually(async () =>
        expect([attribute, await alert.count()]).toEqual([attribute, 0]),
      );
      await game.ready();
      expect(await game.heard('error')).toHaveLength(3);
    }
  });

  test('takes properties set before its script, keeps hostile names as text, and ignores an equal value', async () => {
    const early = `<script>(${driver.giveNames})(game, ${JSON.stringify(HOSTILE)})</script>`;
    const game = await show(tag() + early + script);
    await driver.showNames?.(game);
    for (const selector of driver.namesIn) {
      await eventually(async () => {
        const text = (await game.host.locator(selector).allTextContents()).join();
        expect([selector, HOSTILE.filter((each) => !text.includes(each))]).toEqual([selector, []]);
      });
    }
    expect(await game.page.locator('img, #x').count()).toBe(0);
    expect(await game.heard('error')).toEqual([]);

    // A framework hands over a new list on every render.
    await driver.move(game);
    const before = await game.position();
    await game.run(driver.giveNames, HOSTILE);
    await game.run(async (it) => void (await it.updateComplete));
    expect(await game.position()).toEqual(before);
  });

  test('follows lang, through a shadow root and as it changes', async () => {
    const html = `${script}<div lang="pt"><template shadowrootmode="open">${tag()}</template></div>`;
    const game = await show(html);
    await game.sees(driver.portuguese);
    await game.run((it) => (it.lang = 'en-GB'));
    await game.host.getByText(driver.portuguese).first().waitFor({ state: 'detached' });
    await game.run((it) => it.removeAttribute('lang'));
    await game.sees(driver.portuguese);
    await game.run((it) => (it.getRootNode().host.lang = 'fr'));
    await game.sees(game.host.locator('[part=frame][lang=en]'));
  });

  test('several on a page are independent, and so is what they store', async () => {
    const keys = (id) => (driver.stores === 'asked' ? `storage-key="${id}"` : '');
    const boxed = (id) =>
      `<div><template shadowrootmode="open">${tag(keys(id), id)}</template></div>`;
    const first = await show(script + boxed('game') + boxed('other'));
    const both = async () => {
      const games = ['game', 'other'].map((id) => new Game(first.page, driver, { id }));
      for (const game of games) await game.ready();
      return games;
    };
    const positions = async () => Promise.all((await both()).map((game) => game.position()));
    const [, second] = await both();
    const [, untouched] = await positions();
    await driver.begin(first);
    const [moved, other] = await positions();
    expect(moved).not.toEqual(untouched);
    expect(other).toEqual(untouched);

    await driver.begin(second);
    await driver.move(second);
    const [kept, further] = await positions();
    expect(kept).toEqual(moved);
    expect(further).not.toEqual(moved);
    expect(await first.page.evaluate('localStorage.length')).toBe(driver.stores ? 2 : 0);
    if (!driver.stores) return;
    await first.page.reload();
    expect(await positions()).toEqual([kept, further]);
  });
}
