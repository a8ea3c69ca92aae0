import { describePage, site } from '@fliperama/testing/site';
import { settings } from './embed.ts';
import { page } from './page.ts';

describePage({ name: 'ghost-lab', page, settings }, ({ visit }) => {
  test('the builder’s preview stores nothing', async () => {
    const page = await visit(`${site}/builder.html?game=ghost-lab`, { locale: 'en' });
    await page.frameLocator('.preview').getByRole('button', { name: 'Add state' }).first().click();
    expect(await page.evaluate('Object.keys(localStorage)')).toEqual([]);
  });

  test('an iframe leaves alone a dive that version 0.1.0 stored under the same name', async () => {
    const prepare = (page) =>
      page.addInitScript(`localStorage['fliperama-frame-lesson'] = '{"actions":[]}'`);
    const page = await visit(`${site}/embed/ghost-lab.html?storage-key=lesson&lang=en`, {
      prepare,
    });
    await page.getByRole('button', { name: 'Add state' }).first().click();
    expect(await page.locator('[part~=error]').count()).toBe(0);
    expect(await page.evaluate(`localStorage['fliperama-frame-lesson']`)).toBe('{"actions":[]}');
  });
});
