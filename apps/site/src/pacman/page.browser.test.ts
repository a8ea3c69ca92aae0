import { writeChallenge } from '@fliperama/pacman-dfa/challenge';
import { recordSimulation } from '@fliperama/pacman-dfa/replay';
import { describePage, site } from '@fliperama/testing/site';
import { settings } from './embed.ts';
import { page } from './page.ts';

describePage({ name: 'pacman', page, settings }, ({ open, visit }) => {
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

  test('the page offers the daily, and opens a friend’s link while it is open', async () => {
    const replay = recordSimulation({ seed: 3, seconds: 5 });
    const page = await visit(`${site}/pacman.html`);
    await page.getByRole('button', { name: 'Daily' }).click();
    await page.getByText('this try counts').waitFor();
    expect(page.url()).toMatch(/html\?daily=$/);
    await page.evaluate(`location.hash = 'challenge=${writeChallenge(replay)}'`);
    await page.getByText(`Your friend made ${replay.score} points`).waitFor();
    await page.getByRole('button', { name: 'New game' }).click();
    await page.waitForURL(/pacman\.html$/);
  });

  test('an iframe leaves an article its keys', async () => {
    const article = await open(
      `<iframe src="${site}/embed/pacman.html" height="700"></iframe><p style="height: 300vh">`,
    );
    await article.frameLocator('iframe').locator('[part~=states]').waitFor();
    await article.keyboard.press('ArrowDown');
    await article.waitForFunction('scrollY > 0 && document.activeElement === document.body');
  });

  test('the builder takes over no setting from the game chosen before', async () => {
    const page = await visit(`${site}/builder.html`, { locale: 'pt-BR' });
    const form = () => page.locator('form').evaluate((it) => Object.fromEntries(new FormData(it)));
    await page.getByLabel('seed').fill('3');
    await page.getByLabel('Jogo', { exact: true }).selectOption('pacman');
    await page.getByLabel('Jogo sem fim').check();
    await page.reload();
    expect(await form()).toMatchObject({ game: 'pacman', seed: '', refill: 'on' });
  });
});
