/** What every game's page on the site promises, checked on the built files. */
import { axeViolations, describeInBrowser } from './browser.ts';

/** The built site. The test server serves the whole checkout, so this also shows that any base path works. */
export const site = '/apps/site/dist';

/** Adds the test that a page suits a phone and a screen reader. */
export function checkLayout(name, visit) {
  test('it fits 320 px and passes axe, light and dark', async () => {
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
  });
}

/**
 * Tests a game's page, its cabinet and its bare page. `page` and `settings` are what its folder exports.
 * `more` adds the game's own tests, and gets what `describeInBrowser` gives.
 */
export function describePage({ name, page: { words }, settings }, more?) {
  describeInBrowser(`${name}.html`, (browser) => {
    const { visit, origin } = browser;

    test('its cabinet leads to it, in the chosen language and theme, asking no other host', async () => {
      const page = await visit(`${site}/`, { colorScheme: 'light', locale: 'en' });
      await page.getByRole('button', { name: 'Switch to the dark theme' }).click();
      await page.getByRole('button', { name: 'Português' }).click();
      const responses = [];
      page.on('requestfailed', (request) => responses.push([request.url(), 0]));
      page.on('response', (response) => responses.push([response.url(), response.status()]));
      await page.locator(`main a[href="${name}.html"]`).click();
      await page.getByRole('heading', { level: 1, name: words['pt-BR'].title }).waitFor();
      const frame = page.locator('[part~=frame][lang=pt-BR]').first();
      await frame.locator('button:visible').first().waitFor();
      expect(await frame.evaluate((node) => getComputedStyle(node).colorScheme)).toBe('dark');
      expect(
        await page.getByText('Como jogar', { exact: true }).filter({ visible: true }).count(),
      ).toBe(1);
      expect(responses.length).toBeGreaterThan(1);
      expect(
        responses.filter(([url, status]) => !url.includes(origin()) || status !== 200),
      ).toEqual([]);
    });

    test('its bare page takes every setting, but no script', async () => {
      const fields = settings('en');
      const values = fields.map((field) => [
        field.name,
        Object.keys(field.choices ?? {}).at(-1) ?? field.example ?? '',
      ]);
      const query = new URLSearchParams([
        ...values,
        ['worker-src', 'other.js'],
        ['onclick', 'x()'],
      ]);
      const page = await visit(`${site}/embed/${name}.html?${query}`);
      await page.locator('[part~=frame] button:visible').first().waitFor();
      const html = await page.locator('main').innerHTML();
      expect(fields.filter((field) => !html.includes(` ${field.name}=`))).toEqual([]);
      expect(html).not.toMatch(/other\.js|onclick/);
      expect(await page.locator('[part~=error]').count()).toBe(0);
    });

    checkLayout(name, visit);
    more?.(browser);
  });
}
