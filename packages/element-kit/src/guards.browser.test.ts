import { axeViolations, describeInBrowser } from '@fliperama/testing/browser';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** This package's source as a classic script, which sets `kit`. Jest cannot load Vite itself. */
function bundleKit() {
  const options = {
    configFile: false,
    logLevel: 'error',
    resolve: { conditions: ['@fliperama/source', 'browser', 'production'] },
    build: { write: false, lib: { entry: 'src/index.ts', name: 'kit', formats: ['iife'] } },
  };
  const program = `import { build } from 'vite';
    console.log((await build(${JSON.stringify(options)}))[0].output[0].code);`;
  const cwd = join(__dirname, '..');
  return execFileSync(process.execPath, ['--input-type=module', '-e', program], { cwd });
}

/** The smallest game on the base class. It notes each act, and `swap` gives way to another button. */
function defineProbe() {
  const box = document.createElement('div');
  box.innerHTML = `<p><button id="swap">swap</button> <button id="step" data-repeats>step</button>
    <label id="label"><input type="checkbox"> tick</label></p>
    <p><input id="field" aria-label="field"></p><p><button id="save">save</button> <button id="ask">ask</button></p>`;
  window.acts = [];
  box.onchange = ({ target }) => target.id && (probe.problems = []);
  box.onclick = async ({ target }) => {
    if (target.localName === 'button' && target.id !== 'ask') acts.push(target.id);
    if (target.id === 'swap') target.outerHTML = '<button id="next">next</button>';
    if (target.id === 'ask') acts.push(await probe.ask((lang) => ({ text: `Sure in ${lang}?` })));
  };
  customElements.define(
    'a-probe',
    class extends kit.GameElement {
      renderGame() {
        return box;
      }
    },
  );
}

describeInBrowser('the base of the elements', (browser) => {
  let script;
  const open = (body, options) =>
    browser.open(body, { files: { 'kit.js': (script ??= bundleKit()) }, ...options });
  const html = `<script src="/kit.js"></script><a-probe id="probe"></a-probe><script>(${defineProbe})()</script>`;
  const acts = (page) => page.evaluate('acts.splice(0)');

  test('a double click or a held key acts once, but not on a control that repeats', async () => {
    const page = await open(html);
    await page.locator('#swap').dblclick();
    await page.locator('#step').dblclick();
    await page.locator('#label').dblclick();
    expect(await acts(page)).toEqual(['swap', 'step', 'step']);
    expect(await page.getByLabel('tick').isChecked()).toBe(true);

    for (let times = 0; times < 2; times++) await page.locator('#save').click();
    await page.locator('#next').evaluate((it) => [it.click(), it.click()]);
    expect(await acts(page)).toEqual(['save', 'save', 'next', 'next']);

    for (const id of ['#save', '#step']) {
      await page.locator(id).focus();
      for (let times = 0; times < 3; times++) await page.keyboard.down('Enter');
      await page.keyboard.up('Enter');
    }
    expect(await acts(page)).toEqual(['save', 'step', 'step', 'step']);
  });

  test('a double tap acts once, and a later tap acts again', async () => {
    const page = await open(html, { hasTouch: true });
    const { x, y } = await page.locator('#swap').boundingBox();
    const chrome = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const after of [0, 0.15, 0.9]) {
      const touch = (type, touchPoints, timestamp) =>
        chrome.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      await touch('touchStart', [{ x: x + 15, y: y + 15 }], start + after);
      await touch('touchEnd', [], start + after + 0.04);
    }
    await page.waitForFunction('acts.length > 1');
    await page.locator('#step').press('Enter');
    expect(await acts(page)).toEqual(['swap', 'next', 'step']);
  });

  test.each(['click', 'tap'])('a %s survives an error that closes under it', async (press) => {
    const page = await open(html, { hasTouch: true });
    await page.evaluate(`probe.fail(new Error('No.'))`);
    await page.locator('#field').pressSequentially('1');
    await page.locator('#save')[press]();
    await page.getByRole('alert').waitFor({ state: 'detached' });
    expect(await acts(page)).toEqual(['save']);
  });

  test('a question takes the focus, gives it back, and is no unless answered yes', async () => {
    const page = await open(html, { lang: 'pt-BR' });
    const question = page.getByRole('alertdialog', { name: 'Sure in pt-BR?' });
    for (const key of ['Escape', 'Enter']) {
      await page.locator('#ask').press('Enter');
      await question.locator(':focus', { hasText: 'Cancelar' }).press(key);
      await page.locator('#ask:focus').waitFor();
    }
    await page.locator('#ask').dblclick();
    expect(await axeViolations(page, 'a-probe')).toEqual([]);
    await page.locator('[part=question]').getByText('Substituir').click();
    await page.locator('#ask').click();
    await page.evaluate('probe.remove()');
    expect(await acts(page)).toEqual([false, false, true, false]);
  });
});
