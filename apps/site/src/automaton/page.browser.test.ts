import { describePage, site } from '@fliperama/testing/site';
import { settings } from './embed.ts';
import { page } from './page.ts';

describePage({ name: 'automaton', page, settings }, ({ visit }) => {
  test('the lab hands over an automaton over other symbols', async () => {
    const page = await visit(`${site}/ghost-lab.html`, { locale: 'en', reducedMotion: 'reduce' });
    const states = { even: { accepting: true, on: { a: 'odd' } }, odd: { on: { a: 'even' } } };
    await page
      .locator('fliperama-ghost-lab')
      .evaluate((lab, ghost) => (lab.ghost = ghost), { format: 1, start: 'even', states });
    const offer = page.getByRole('link', { name: 'Open it in the workbench' });
    await offer.waitFor();
    expect(await page.evaluate(`customElements.get('fliperama-automaton')`)).toBeUndefined();
    await page.goto(await offer.getAttribute('href'));
    await page.getByLabel('Words to test').fill('aa\naaa');
    await page.getByText('1 of 2 accepted').waitFor();
  });
});
