import { describeInBrowser } from '@fliperama/testing/browser';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pageNames } from '../words.ts';
import { settingsOf } from './fields.ts';

const site = '/apps/site/dist';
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

    await page.getByLabel('seed').fill('3');
    await page.getByLabel('Jogo', { exact: true }).selectOption('pacman');
    await page.getByLabel('Jogo sem fim').check();
    await page.reload();
    expect(await form()).toMatchObject({ game: 'pacman', seed: '', refill: 'on' });
  });

  test('the preview follows the form, and stores nothing', async () => {
    const page = await build();
    const preview = page.frameLocator('.preview');
    await page.getByLabel('storage-key').fill('lesson');
    await page.locator('.preview[src*=lesson]').waitFor();
    await preview.locator('[part~=choices] button').first().click();
    await page.getByLabel('players').fill('Caio');
    await preview.getByText('Caio', { exact: true }).first().waitFor();
    await page.getByLabel('Game', { exact: true }).selectOption('ghost-lab');
    await preview.getByRole('button', { name: 'Add state' }).first().click();
    expect(await page.evaluate('Object.keys(localStorage)')).toEqual([]);
  });

  test('iframes of two games keep one name apart, and find what 0.1.0 stored', async () => {
    const dive = `${site}/embed/dive.html?storage-key=lesson&lang=en`;
    const page = await visit(`${dive}&players=Caio`);
    await page.locator('[part~=choices] button').first().click();
    await page.evaluate(() => {
      const [key] = Object.keys(localStorage);
      const text = localStorage[key];
      localStorage.clear();
      localStorage['fliperama-frame-lesson'] = text;
    });
    await page.goto(page.url().replace('dive.html', 'ghost-lab.html'));
    await page.getByRole('button', { name: 'Add state' }).first().click();
    expect(await page.locator('[part~=error]').count()).toBe(0);
    await page.goto(new URL(dive, page.url()).href);
    await page.locator('[part~=choices]').waitFor();
    expect(await firstDiver(page)).toBe('Caio');
  });

  test.each(pageNames)("%s's bare page takes every setting, but no script", async (game) => {
    const fields = settingsOf(game, 'en').slice(0, -2);
    const settings = fields.map((field) => [
      field.name,
      Object.keys(field.choices ?? {}).at(-1) ?? field.example ?? '',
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
