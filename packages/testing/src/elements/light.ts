/** An element's light module fetches little at first, and the rest when it is wanted. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packageOf, root } from '../browser.ts';

export function checkLight(driver, { show, tag, otherOrigin }) {
  const folder = packageOf(driver.name);
  const { fliperama } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
  const { budget, lightBudget = budget } = fliperama.elements[driver.name];

  test(`its light module draws within ${lightBudget} kB, changes language and plays, from another origin`, async () => {
    const source = `${await otherOrigin()}/${folder}/dist/bundles/esm/${driver.name}.js`;
    const fetched = [];
    const note = (request) => request.url().includes('/esm/') && fetched.push(request.url());
    const languages = () => fetched.flatMap((url) => /\/(en|pt-BR)-[^/]+$/.exec(url)?.[1] ?? []);
    // The part that follows the first drawing is held back, so the drawing cannot depend on it.
    let release;
    const drawn = new Promise((resolve) => (release = resolve));
    const follows = (url) => driver.afterDrawing && url.includes(`/${driver.afterDrawing}-`);
    const game = await show(`<script type="module" src="${source}"></script>${tag()}`, {
      lang: 'pt-BR',
      prepare: async (page) => {
        page.on('request', note);
        if (!driver.afterDrawing) return;
        await page.route(
          ({ href }) => follows(href),
          (route) => drawn.then(() => route.continue()),
          { times: 1 },
        );
      },
    });
    await (driver.afterDrawing ? game.ready() : game.sees(driver.portuguese));
    const sizes = fetched
      .filter((url) => !follows(url) && !url.includes(`/${driver.workerPart}-`))
      .map((url) => gzipSync(readFileSync(root + new URL(url).pathname)).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(lightBudget * 1000);
    expect(languages()).toEqual(['pt-BR']);
    release();
    await game.sees(driver.portuguese);

    await game.run(() => (document.documentElement.lang = 'en'));
    await game.sees(game.host.locator('[part~=frame][lang=en]'));
    expect(languages()).toEqual(['pt-BR', 'en']);
    for (const step of Object.values(driver.screens)) await step(game);
    expect(await game.page.evaluate('spy.started.length')).toBeGreaterThanOrEqual(
      Math.min(driver.workers, 1),
    );
    expect((await game.heard('error')).map(({ code }) => code)).not.toContain('unexpected');
    game.page.off('request', note);
  });
}
