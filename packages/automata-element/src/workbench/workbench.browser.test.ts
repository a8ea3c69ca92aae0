import { bundle, describeInBrowser } from '@fliperama/testing/browser';
import { eventually } from '@fliperama/testing/elements';

describeInBrowser('the workbench', ({ open }) => {
  async function show(attributes) {
    const tag = `<fliperama-automaton id="bench" ${attributes}></fliperama-automaton>`;
    const page = await open(bundle('automaton') + tag, { viewport: { width: 1280, height: 720 } });
    await page.locator('.figure').waitFor();
    return page;
  }
  const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
  const tab = (page, name) => page.getByRole('tab', { name }).click();
  const sees = (page, text) => page.getByText(text).first().waitFor();
  const middle = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };

  test('an NFA is drawn as in JFLAP, and its words follow each edit', async () => {
    const page = await show('content="" words="ab accept&#10;b reject"');
    const [x, y] = await middle(page.locator('.figure'));
    const state = (at) => page.locator('.node .ring').nth(at);
    for (const [at, left] of [x - 150, x + 150].entries()) {
      await page.mouse.dblclick(left, y - 60);
      const [drawnX, drawnY] = await middle(state(at));
      expect(Math.hypot(drawnX - left, drawnY - (y - 60))).toBeLessThan(4);
    }
    for (const [target, label] of [
      [0, 'a, b'],
      [1, 'b'],
    ]) {
      await page.mouse.click(...(await middle(state(0))));
      await page.mouse.click(...(await middle(page.locator('.handle'))));
      await page.mouse.click(...(await middle(state(target))));
      await page.locator('.transition input:focus').pressSequentially(label);
      await page.keyboard.press('Enter');
    }
    await sees(page, 'NFA, 2 states');
    await sees(page, 'should be accepted');
    await page.mouse.click(...(await middle(state(1))), { button: 'right' });
    await press(page, 'Accepting state');
    await sees(page, 'should be rejected');

    await page.locator('.verdicts button').first().click();
    await page.keyboard.press('End');
    await sees(page, 'After b: {q0, q1}.');
    expect(await page.locator('.node.lit').count()).toBe(2);
    await page.keyboard.press('Control+z');
    await sees(page, 'Rejected: it ends in no accepting state.');
  });

  test('a result is kept and undone, and a reload, a link and a second tab lose no text', async () => {
    const page = await show('content="(a+b)*abb"');
    await page.getByLabel('Words to test').fill('abb');
    await tab(page, 'Convert');
    await press(page, 'Minimise');
    await sees(page, 'step 1 of');
    await press(page, 'Keep result');
    await sees(page, 'DFA, 4 states');
    await tab(page, 'Compare');
    await page.getByLabel('The other language').fill('(a+b)*bb');
    await sees(page, 'The other accepts it');
    expect(await page.locator('.outcome code').innerText()).toBe('bb');
    for (let times = 0; times < 2; times++) await press(page, 'Undo');
    expect(await page.evaluate('bench.work')).toBe('re:(a+b)*abb\n');

    const second = await page.context().newPage();
    await second.goto(page.url());
    await second.locator('#expression').fill('a(b');
    await sees(page, 'Another tab has saved');
    await second.close();
    await page.reload();
    await page.getByRole('button', { name: 'line 1, column 2' }).click();
    expect(await page.locator('#expression').evaluate((it) => it.selectionStart)).toBe(1);
    await press(page, 'Share');
    const link = await page.getByLabel('Link to this automaton').inputValue();
    await page.evaluate('localStorage.clear()');
    await page.goto('about:blank');
    await page.goto(link);
    expect(await page.locator('#expression').inputValue()).toBe('a(b');
    expect(await page.getByLabel('Words to test').inputValue()).toBe('abb');
  });

  test('long work is cancelled with its worker, and work past a limit names it', async () => {
    const page = await show('content="(a+b)*a(a+b)^16"');
    await page.evaluate(() => {
      window.post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = () => {};
    });
    await tab(page, 'Convert');
    await press(page, 'To DFA');
    await press(page, 'Cancel');
    await eventually(() => expect(page.workers()).toEqual([]));
    await page.evaluate(() => void (Worker.prototype.postMessage = window.post));
    await press(page, 'Start again');
    await sees(page, '50,000');
  });
});
