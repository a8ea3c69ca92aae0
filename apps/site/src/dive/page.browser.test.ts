import { describePage, site } from '@fliperama/testing/site';
import { settings } from './embed.ts';
import { page } from './page.ts';

describePage({ name: 'dive', page, settings }, ({ visit }) => {
  test('the dive’s cards give the rules that are chosen, also after a reload', async () => {
    const page = await visit(`${site}/dive.html`, { locale: 'en' });
    const cards = page.locator('section.rules');
    await cards.getByText('carry at most 4').waitFor();
    await page.getByRole('button', { name: 'Board game' }).click();
    await cards.getByText('three dives').waitFor();
    await page.getByRole('button', { name: 'Dive in' }).click();
    await page.reload();
    await cards.getByText('three dives').waitFor();
    // No server answers on a static host.
    await page.waitForLoadState('networkidle');
    expect(await page.getByText('Play online').count()).toBe(0);
  });

  test('the dive’s keys work after a reload', async () => {
    const page = await visit(`${site}/dive.html`, { locale: 'en' });
    const save = () => page.locator('fliperama-dive').evaluate((it) => it.save());
    await page.getByRole('button', { name: 'Dive in' }).click();
    await page.keyboard.press('1');
    await page.reload();
    const before = await save();
    await page.keyboard.press('1');
    expect(await save()).not.toBe(before);
  });

  test('an iframe finds what version 0.1.0 stored', async () => {
    const dive = `${site}/embed/dive.html?storage-key=lesson&lang=en`;
    const page = await visit(`${dive}&players=Caio`);
    await page.locator('[part~=choices] button').first().click();
    await page.evaluate(() => {
      const [key] = Object.keys(localStorage);
      const text = localStorage[key];
      localStorage.clear();
      localStorage['fliperama-frame-lesson'] = text;
    });
    await page.goto(new URL(dive, page.url()).href);
    await page.locator('[part~=choices]').waitFor();
    expect(await page.locator('fliperama-dive').evaluate(({ state }) => state.divers[0].name)).toBe(
      'Caio',
    );
  });
});
