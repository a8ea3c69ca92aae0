import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeInBrowser } from '../../../../tools/testing/browser.ts';
import { pageNames } from '../words.ts';
import { gameFields } from './fields.ts';

const site = '/apps/site/dist';
const name = '"><img src=x>&amp;';
const firstDiver = (page) =>
  page.locator('fliperama-dive').evaluate(({ state }) => state?.divers[0].name);

describeInBrowser('the embed builder', ({ open, visit }) => {
  async function build() {
    const page = await visit(`${site}/builder.html`, {
      locale: 'en',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.getByLabel('players').fill(name);
    return page;
  }

  test('the preview and both copied snippets show the same game', async () => {
    const page = await build();
    await page.frameLocator('.preview').getByText(name, { exact: true }).first().waitFor();
    const snippets = [];
    for (const box of await page.locator('.code-box').all()) {
      await box.getByRole('button', { name: 'Copy' }).click();
      await box.getByText('Copied').waitFor();
      snippets.push(await page.evaluate(() => navigator.clipboard.readText()));
    }
    const host = await open(`<base href="${site}/embed/">${snippets.join('')}`);
    await host.locator('[part~=choices]').waitFor();
    expect(await firstDiver(host)).toBe(name);
    await host.frameLocator('iframe').locator('[part~=choices]').waitFor();
    expect(await firstDiver(host.frameLocator('iframe'))).toBe(name);
  });

  test('the ready page plays from a file, alone', async () => {
    const page = await build();
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download a ready page' }).click();
    const folder = mkdtempSync(join(tmpdir(), 'fliperama-'));
    try {
      await (await downloading).saveAs(join(folder, 'dive.html'));
      const saved = await visit(pathToFileURL(join(folder, 'dive.html')).href);
      await saved.locator('[part~=choices]').waitFor();
      expect(await firstDiver(saved)).toBe(name);
    } finally {
      rmSync(folder, { recursive: true });
    }
  });

  test.each(pageNames)("%s's bare page takes every setting, but no script", async (game) => {
    const fields = gameFields[game] ?? [];
    const settings = fields.map((field) => [
      field.name,
      field.choices?.at(-1) ?? field.example ?? '',
    ]);
    const query = new URLSearchParams([
      ...settings,
      ['worker-src', 'other.js'],
      ['onclick', 'x()'],
    ]);
    const page = await visit(`${site}/embed/${game}.html?${query}`);
    await page.locator('[part~=frame] button:visible').first().waitFor();
    const html = await page.locator('main').innerHTML();
    expect(fields.filter((field) => !html.includes(` ${field.name}=`))).toEqual([]);
    expect(html).not.toMatch(/other\.js|onclick/);
    expect(await page.locator('[part~=error]').count()).toBe(0);
  });
});
