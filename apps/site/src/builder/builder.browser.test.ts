import { describeInBrowser } from '@fliperama/testing/browser';
import { checkLayout, site } from '@fliperama/testing/site';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

// The builder opens on the dive, so that is the game in these tests.
const name = '"><img src=x>&amp;';
const firstDiver = (page) =>
  page.locator('fliperama-dive').evaluate(({ state }) => state?.divers[0].name);

describeInBrowser('the embed builder', ({ open, visit }) => {
  async function build(locale = 'en') {
    const page = await visit(`${site}/builder.html`, {
      locale,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.getByLabel('players').fill(name);
    return page;
  }

  test('the preview and the copied snippets show the same game', async () => {
    const page = await build();
    await page.frameLocator('.preview').getByText(name, { exact: true }).first().waitFor();
    const snippets = [];
    for (const box of await page.locator('.code-box').all()) {
      await box.getByRole('button', { name: 'Copy' }).click();
      await box.getByText('Copied').waitFor();
      snippets.push(await page.evaluate(() => navigator.clipboard.readText()));
    }
    const [light, ...others] = snippets;
    expect(light).toMatch(/^<script type="module" src="http.*\/embed\/esm\/dive\.js">/);
    let host;
    for (const html of [light, `<base href="${site}/embed/">${others.join('')}`]) {
      host = await open(html);
      await host.locator('[part~=choices]').waitFor();
      expect(await firstDiver(host)).toBe(name);
    }
    await host.frameLocator('iframe').locator('[part~=choices]').waitFor();
    expect(await firstDiver(host.frameLocator('iframe'))).toBe(name);
  });

  test('the ready page plays from a file, alone, in the builder’s language', async () => {
    const page = await build('pt-BR');
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Baixar uma página pronta' }).click();
    const folder = mkdtempSync(join(tmpdir(), 'fliperama-'));
    try {
      await (await downloading).saveAs(join(folder, 'dive.html'));
      const saved = await visit(pathToFileURL(join(folder, 'dive.html')).href);
      await saved.locator('[part~=choices]').waitFor();
      expect(await firstDiver(saved)).toBe(name);
      expect(await saved.locator('[part~=frame]').getAttribute('lang')).toBe('pt-BR');
    } finally {
      rmSync(folder, { recursive: true });
    }
  });

  test('the form explains itself, says what is refused, and outlasts a reload', async () => {
    const page = await build('pt-BR');
    const air = page.getByRole('textbox', { name: 'Ar air', description: /de 1 a 60/ });
    await air.fill('99');
    await page.locator('form').getByRole('alert').getByText('99').waitFor();
    await air.fill('9');
    await page.getByLabel('Regras').selectOption({ label: 'Tabuleiro' });
    const form = () => page.locator('form').evaluate((it) => Object.fromEntries(new FormData(it)));
    await page.reload();
    expect(await form()).toMatchObject({ players: name, air: '9', rules: 'board' });
  });

  test('the preview follows the form, and stores nothing', async () => {
    const page = await build();
    const preview = page.frameLocator('.preview');
    await page.getByLabel('storage-key').fill('lesson');
    await page.locator('.preview[src*=lesson]').waitFor();
    await preview.locator('[part~=choices] button').first().click();
    await page.getByLabel('players').fill('Caio');
    await preview.getByText('Caio', { exact: true }).first().waitFor();
    expect(await page.evaluate('Object.keys(localStorage)')).toEqual([]);
  });

  test('the language and theme reach the preview', async () => {
    const page = await visit(`${site}/builder.html`, { colorScheme: 'dark', locale: 'pt-BR' });
    const frame = page.frameLocator('.preview').locator('[part~=frame][lang=pt-BR]');
    expect(await frame.evaluate((node) => getComputedStyle(node).colorScheme)).toBe('dark');
  });

  checkLayout('builder', visit);
});
