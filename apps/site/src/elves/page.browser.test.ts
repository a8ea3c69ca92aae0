import { describePage, site } from '@fliperama/testing/site';
import { settings } from './embed.ts';
import { page } from './page.ts';

describePage({ name: 'elves', page, settings }, ({ visit, origin }) => {
  test('it opens on the missions, keeps their stars, follows its own links, and has the sandbox', async () => {
    const tab = await visit(`${site}/elves.html?mission=2`, {
      locale: 'en',
      reducedMotion: 'reduce',
    });
    for (const wave of [1, 2]) await tab.getByText(`Send wave ${wave}`).press('Enter');
    await tab.getByText('Challenge a friend').click();
    const link = (await tab.locator('[part=share] textarea').inputValue()).split('\n').at(-1);

    await tab.goto(`${origin()}${site}/elves.html`);
    await tab.getByText('3 of 36 stars').waitFor();
    await tab.goto(link);
    await tab.getByText(/Your friend’s result: .* 800 points/).waitFor();
    // A reload returns to where the player went, and not to the link.
    await tab.getByRole('button', { name: 'Missions' }).click();
    await tab.getByRole('button', { name: 'Play', exact: true }).press('Enter');
    await tab.getByText('Send wave 1').press('Enter');
    await tab.reload();
    await tab.getByText('Send wave 2').waitFor();
    await tab.getByText('You have one try').waitFor();
    await tab.getByRole('link', { name: 'Sandbox' }).click();
    await tab.getByText('6 of 6 dwarves standing').waitFor();
    await tab.goto(`${origin()}${site}/elves.html?horde=12`);
    await tab.getByText('12 of 12 dwarves standing').waitFor();
    expect(await tab.getByRole('link', { name: 'Missions' }).getAttribute('href')).toBe(
      'elves.html',
    );
  });
});
