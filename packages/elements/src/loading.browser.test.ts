import { describeInBrowser } from '@fliperama/testing/browser';

const bundles = '/packages/elements/dist/bundles';
const classic = (name) => `<script src="${bundles}/${name}.js"></script>`;
const light = (name) => `<script type="module" src="${bundles}/esm/${name}.js"></script>`;
const quiet = { reducedMotion: 'reduce' };

describeInBrowser('the scripts in a page', ({ open }) => {
  test.each([
    ['classic scripts', classic, ''],
    ['light modules', light, ''],
    ['light modules with worker-src', light, `worker-src="${bundles}/NAME.worker.js"`],
  ])('two games start workers under Trusted Types, as %s', async (_, script, attribute) => {
    const policy = "require-trusted-types-for 'script'; trusted-types lit-html fliperama";
    const tag = (name, more) =>
      `${script(name)}<fliperama-${name} ${more} ${attribute.replace('NAME', name)}></fliperama-${name}>`;
    const page = await open(tag('dive', 'players="bot:careful,bot:greedy"') + tag('pacman', ''), {
      ...quiet,
      headers: { 'content-security-policy': policy },
    });
    await page.waitForFunction(() => document.querySelector('fliperama-dive').state?.turn > 1);
    await page.getByRole('button', { name: 'Watch a demo' }).click();
    await page.waitForFunction(() => document.querySelector('fliperama-pacman').snapshot.frame > 0);
    expect(await page.getByText('Workers are blocked').count()).toBe(0);
    expect(page.workers().length).toBeGreaterThan(0);
    await page.locator('fliperama-dive').evaluate((dive) => (dive.server = location.origin));
    await page.locator('fliperama-dive-table [part~=frame]').waitFor();
  });

  test('each chunk that fails is reported, and a retry fetches it again', async () => {
    const failed = new Set();
    const prepare = async (page) => {
      await page.addInitScript(() => {
        window.codes = new Set();
        addEventListener('fliperama-error', ({ detail }) => window.codes.add(detail.code));
      });
      await page.route(/esm\/pacman\/(?!core)/, (route) => {
        const { pathname } = new URL(route.request().url());
        if (failed.has(pathname)) return route.continue();
        failed.add(pathname);
        return route.abort();
      });
    };
    const html = `${light('pacman')}<fliperama-pacman show-automata></fliperama-pacman>`;
    const page = await open(html, { ...quiet, lang: 'pt-BR', prepare });
    await page.getByRole('alert').getByText('Não foi possível baixar').waitFor();
    const retry = page.getByRole('button', { name: 'Tentar de novo' });
    const ready = () => document.querySelector('fliperama-pacman').record();
    while (!(await page.evaluate(ready)) || !(await page.locator('[part=diagram]').count())) {
      await retry.evaluateAll((buttons) => buttons[0]?.click());
    }
    // The language, the rules, the diagram, and what the last two share.
    expect(failed.size).toBeGreaterThanOrEqual(4);
    expect(await page.getByRole('alert').count()).toBe(0);
    expect(await page.evaluate('[...codes]')).toEqual(['load-failed']);
  });

  test('a problem follows a change of language', async () => {
    const html = `${light('elves')}<fliperama-elves strategy="sideways"></fliperama-elves>`;
    const page = await open(html, { ...quiet, lang: 'pt-BR' });
    await page.getByRole('alert').getByText('estratégia').waitFor();
    await page.evaluate(() => (document.documentElement.lang = 'en'));
    await page.getByRole('alert').getByText('strategy').waitFor();
  });

  test.each([320, 900])(
    'the light dive plays before its extras, which move no choice at %i px',
    async (width) => {
      let release;
      const held = new Promise((resolve) => (release = resolve));
      const prepare = (page) => page.route(/extras-/, (route) => held.then(() => route.continue()));
      const html = `${light('dive')}<fliperama-dive id="game" players="Ana,Bia" seed="7"></fliperama-dive>`;
      const page = await open(html, { ...quiet, prepare, viewport: { width, height: 900 } });
      const choice = page.locator('[part~=choices] button').first();
      await choice.click();
      expect(await page.locator('.diver').count()).toBe(2);
      const moves = 'game.play(game.legal[0]), JSON.parse(game.save()).actions.length';
      expect(await page.evaluate(moves)).toBe(2);
      const place = await choice.boundingBox();
      expect(await page.locator('[part=log]').count()).toBe(0);
      release();
      await page.locator('[part=log]').getByText('Ana:').waitFor();
      expect(await choice.boundingBox()).toEqual(place);
    },
  );

  test('the light dive resumes a stored game, and opens a save once its reader has come', async () => {
    const tags = `<fliperama-dive players="Ana" storage-key="k"></fliperama-dive>`;
    const page = await open(light('dive') + tags, quiet);
    await page.locator('[part~=choices] button').first().click();
    const save = () => page.locator('fliperama-dive').evaluate((dive) => dive.save());
    await page.waitForFunction(() => localStorage.getItem('k'));
    const saved = await save();
    await page.reload();
    await page.locator('[part~=choices]').waitFor();
    expect(await save()).toBe(saved);

    const other = await open(`${light('dive')}<fliperama-dive></fliperama-dive>`, quiet);
    await other.locator('[part=welcome]').waitFor();
    await other.locator('fliperama-dive').evaluate((dive, text) => dive.load(text), saved);
    await other.locator('[part~=choices]').waitFor();
    expect(await other.locator('fliperama-dive').evaluate((dive) => dive.save())).toBe(saved);
  });
});
