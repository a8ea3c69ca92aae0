/** An element loads anywhere, under any usual policy. */
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageOf, root } from '../browser.ts';
import { eventually, strict } from './game.ts';

const BLOCKED = 'Workers are blocked';

export function checkLoading(
  driver,
  { show, showAt, script, tag, workerSrc, origin, otherOrigin, engine },
) {
  const file = `bundles/${driver.name}.js`;

  /** Opens a page, has the element work on real workers, and lists what the page asked for. */
  async function requestsOf(open) {
    const requests = [];
    const note = (request) => requests.push(request.url());
    const prepare = (page) => page.on('request', note);
    const game = await open({ prepare });
    await driver.busy(game);
    await driver.results(game);
    expect(await game.host.getByText(BLOCKED).count()).toBe(0);
    expect(await game.page.evaluate('spy.started.length')).toBeGreaterThanOrEqual(driver.workers);
    expect(await game.heard('error')).toEqual([]);
    game.page.off('request', note);
    return requests.filter((url) => !/^blob:|\.html$|favicon\.ico$/.test(url));
  }

  test('works from another origin with no other asset, and loading it again is harmless', async () => {
    const foreign = script.replace('src="', `src="${await otherOrigin()}`);
    const requests = await requestsOf((options) => show(foreign + tag() + script, options));
    const path = `/${packageOf(driver.name)}/dist/${file}`;
    expect(requests.sort()).toEqual([origin() + path, (await otherOrigin()) + path].sort());
  });

  test('works from file://, alone in a folder, in a page of any charset', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'fliperama-'));
    try {
      mkdirSync(join(folder, 'bundles'));
      copyFileSync(join(root, packageOf(driver.name), 'dist', file), join(folder, file));
      const page = join(folder, 'page.html');
      writeFileSync(page, `<meta charset="latin1"><script src="${file}"></script>${tag()}`);
      const requests = await requestsOf(async (options) => {
        const game = await showAt(pathToFileURL(page).href, options);
        expect(await game.run(({ shadowRoot }) => shadowRoot.textContent)).not.toMatch(/[ÂÃâ]/);
        return game;
      });
      // Firefox reports no request for a file.
      expect(requests).toEqual(
        engine === 'Firefox' ? [] : [pathToFileURL(join(folder, file)).href],
      );
    } finally {
      rmSync(folder, { recursive: true });
    }
  });

  if (driver.workers === 0) return;

  test('where workers are blocked it plays on the page’s thread, and says so', async () => {
    const game = await show(undefined, strict);
    await driver.busy(game);
    await driver.results(game);
    await game.sees(BLOCKED);
    expect(await game.holding()).not.toContain('worker');
    expect(await game.heard('error')).toEqual([]);
  });

  test('a wrong worker-src is reported, and the right one gives real workers under a strict policy', async () => {
    const game = await show(script + tag('worker-src="/missing.js"'), strict);
    await driver.busy(game);
    await game.sees(BLOCKED);
    await eventually(async () =>
      expect(await game.heard('error')).toMatchObject([{ code: 'worker-src-failed' }]),
    );
    await game.sees(game.host.getByRole('alert').getByText('/missing.js'));

    await game.run((it, src) => it.setAttribute('worker-src', src), workerSrc);
    await game.host.getByText(BLOCKED).waitFor({ state: 'detached' });
    expect(await game.host.locator('[part=error]').count()).toBe(0);
    await driver.results(game);
    await eventually(async () => expect(await game.holding()).toContain('worker'));
    const { started, violations } = await game.page.evaluate(
      '({ started: spy.started, violations: spy.violations })',
    );
    expect([new Set(started), violations]).toEqual([new Set(['/missing.js', workerSrc]), []]);
  });
}
