import { describeInBrowser } from '@fliperama/testing/browser';
import { checkLayout, site } from '@fliperama/testing/site';
import { homeWords } from './words/index.ts';

describeInBrowser('the home page', ({ visit }) => {
  test('the navigation has the cabinets’ pages in their order, and the builder last', async () => {
    const page = await visit(`${site}/`);
    const addresses = (selector) =>
      page.locator(selector).evaluateAll((links) => links.map((it) => it.getAttribute('href')));
    const cabinets = await addresses('.cabinet');
    const links = await addresses('nav a');
    expect(cabinets.slice(0, 4)).toEqual([
      'dive.html',
      'pacman.html',
      'ghost-lab.html',
      'elves.html',
    ]);
    expect(links.filter((it) => cabinets.includes(it))).toEqual(cabinets);
    expect(links.at(-1)).toBe('builder.html');
  });

  test('a double click switches the language once', async () => {
    const page = await visit(`${site}/`, { locale: 'en' });
    const box = await page.getByRole('button', { name: 'Português' }).boundingBox();
    const chrome = await page.context().newCDPSession(page);
    const press = { x: box.x + box.width - 10, y: box.y + 10, button: 'left' };
    const start = Date.now() / 1000;
    // The clicks carry their own times, so a busy machine cannot draw them apart.
    for (const clickCount of [1, 2]) {
      const timestamp = start + clickCount / 10;
      for (const type of ['mousePressed', 'mouseReleased']) {
        await chrome.send('Input.dispatchMouseEvent', { ...press, type, clickCount, timestamp });
      }
    }
    expect(await page.locator('.tagline').textContent()).toBe(homeWords['pt-BR'].tagline);
  });

  checkLayout('index', visit);
});

test('the tagline counts no games, since their number grows', () => {
  for (const { tagline } of Object.values(homeWords)) expect(tagline).not.toMatch(/three|três/i);
});
