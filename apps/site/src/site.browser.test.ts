import { axeViolations, describeInBrowser } from '../../../tools/testing/browser.ts';
import { pageNames, words } from './words.ts';

// The test server serves the whole checkout, so this also shows that any base path works.
const site = '/apps/site/dist';

describeInBrowser('the site', ({ visit, origin }) => {
  test.each(pageNames)(
    'the home page leads to %s, with no request to another host',
    async (name) => {
      const page = await visit(`${site}/`);
      const responses = [];
      page.on('requestfailed', (request) => responses.push([request.url(), 0]));
      page.on('response', (response) => responses.push([response.url(), response.status()]));
      await page.locator(`main a[href="${name}.html"]`).click();
      await page.getByRole('heading', { level: 1, name: words.en.pages[name].title }).waitFor();
      await page.locator('[part~=frame] button:visible').first().waitFor();
      expect(responses.length).toBeGreaterThan(1);
      expect(
        responses.filter(([url, status]) => !url.includes(origin()) || status !== 200),
      ).toEqual([]);
    },
  );

  test('the language and theme reach the game, and last to the next page', async () => {
    const page = await visit(`${site}/dive.html`, { colorScheme: 'light', locale: 'en' });
    await page.getByRole('button', { name: 'Português' }).click();
    await page.locator('[part~=frame][lang=pt-BR]').waitFor();
    await page.getByRole('button', { name: words['pt-BR'].toDark }).click();
    await page.getByRole('link', { name: 'Pac-Man', exact: true }).click();
    const frame = page.locator('fliperama-pacman [part~=frame][lang=pt-BR]');
    expect(await frame.evaluate((node) => getComputedStyle(node).colorScheme)).toBe('dark');
  });

  test.each(['index', 'builder', ...pageNames])(
    '%s fits 320 px and passes axe, light and dark',
    async (name) => {
      const viewport = { width: 320, height: 640 };
      const page = await visit(`${site}/${name}.html`, {
        viewport,
        locale: 'pt-BR',
        reducedMotion: 'reduce',
      });
      for (const colorScheme of ['dark', 'light']) {
        await page.emulateMedia({ colorScheme });
        await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
        expect(await axeViolations(page)).toEqual([]);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    },
  );
});
