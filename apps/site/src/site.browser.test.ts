import { axeViolations, describeInBrowser } from '@fliperama/testing/browser';
import { pageNames, words } from './words.ts';

// The test server serves the whole checkout, so this also shows that any base path works.
const site = '/apps/site/dist';

describeInBrowser('the site', ({ open, visit, origin }) => {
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

  test('the dive’s cards give the rules that are chosen, also after a reload', async () => {
    const page = await visit(`${site}/dive.html`, { locale: 'en' });
    const cards = page.locator('section.rules');
    await cards.getByText('carry at most 4').waitFor();
    await page.getByRole('button', { name: 'Board game' }).click();
    await cards.getByText('three dives').waitFor();
    await page.getByRole('button', { name: 'Dive in' }).click();
    await page.reload();
    await cards.getByText('three dives').waitFor();
  });

  test('the language and theme reach the game, and last to the next page', async () => {
    const page = await visit(`${site}/dive.html`, { colorScheme: 'light', locale: 'en' });
    await page.getByRole('button', { name: 'Português' }).dblclick();
    await page.locator('[part~=frame][lang=pt-BR]').waitFor();
    await page.getByRole('button', { name: words['pt-BR'].toDark }).click();
    await page.getByRole('link', { name: 'Pac-Man', exact: true }).click();
    const frame = page.locator('fliperama-pacman [part~=frame][lang=pt-BR]');
    expect(await frame.evaluate((node) => getComputedStyle(node).colorScheme)).toBe('dark');
  });

  test.each(['pacman.html', 'embed/pacman.html'])(
    'the arrows start a game in a fresh %s',
    async (path) => {
      const page = await visit(`${site}/${path}`);
      await page.locator('[part~=states]').waitFor();
      await page.keyboard.press('ArrowDown');
      await page.waitForFunction(
        () => document.querySelector('fliperama-pacman').snapshot.frame > 0,
      );
    },
  );

  test('the dive’s keys work after a reload, but an iframe leaves an article its keys', async () => {
    const page = await visit(`${site}/dive.html`, { locale: 'en' });
    const save = () => page.locator('fliperama-dive').evaluate((it) => it.save());
    await page.getByRole('button', { name: 'Dive in' }).click();
    await page.keyboard.press('1');
    await page.reload();
    const before = await save();
    await page.keyboard.press('1');
    expect(await save()).not.toBe(before);

    const article = await open(
      `<iframe src="${site}/embed/pacman.html" height="700"></iframe><p style="height: 300vh">`,
    );
    await article.frameLocator('iframe').locator('[part~=states]').waitFor();
    await article.keyboard.press('ArrowDown');
    await article.waitForFunction('scrollY > 0 && document.activeElement === document.body');
  });

  test('the home page counts no games, since their number grows', () => {
    for (const { tagline } of Object.values(words)) expect(tagline).not.toMatch(/three|três/i);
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
