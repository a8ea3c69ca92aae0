import { describeInBrowser } from '@fliperama/testing/browser';
import { FOREIGN, button, drop, loaded, names, show, tag, until } from './testing/page.ts';

const stored = (page) => page.evaluate('localStorage.mine');
const errors = (page) => page.evaluate('heard.error.map((it) => it.code)');
const reload = async (page) => {
  await page.reload();
  await loaded(page);
};

describeInBrowser('work in <fliperama-ghost-lab>', ({ open }) => {
  const keyed = tag('storage-key="mine"');

  test('a draft that is no DFA survives a reload, in its own lab', async () => {
    const page = await show(open, tag() + tag('', '', 'other'));
    const first = page.locator('#lab');
    await button(first, 'Add state').click();
    await first.getByLabel('Start state').check();
    await first.getByLabel('Start state').uncheck();
    await reload(page);
    await first.getByText('There is no start state.').waitFor();
    expect(await names(page)).toEqual(['go-left', 'go-right', 'q0']);
    expect(await page.evaluate('lab.snapshot.ghosts[0].state')).toBe('q0');
    expect(await names(page, 'other')).toEqual(['go-left', 'go-right']);
  });

  test('a lab that takes the place of another takes its work, and they never share a key', async () => {
    const page = await show(open);
    await button(page, 'Add state').click();
    await page.evaluate(`window.first = lab, lab.outerHTML = '${tag('', '', 'heir')}'`);
    await until(page, 'heir.draft.states.length === 3');
    await page.evaluate('heir.after(first)');
    await until(page, 'first.draft.states.length === 2');
    await button(page.locator('#lab'), 'Add state').click();
    expect(await page.evaluate('localStorage.length')).toBe(2);
  });

  test.each([
    ['{"format":1,', 'stored-damaged'],
    ['{"format":2}', 'stored-newer'],
  ])('%s is reported and left untouched', async (text, code) => {
    const page = await show(open, keyed);
    await page.evaluate(`localStorage.mine = '${text}'`);
    await reload(page);
    await button(page, 'Add state').click();
    expect([await errors(page), await stored(page)]).toEqual([[code], text]);
    await button(page, 'Replace it with this ghost').click();
    expect(await stored(page)).toContain('"q0"');
    expect(await page.locator('.error').count()).toBe(0);
  });

  test('a link shows its ghost, and replaces stored work only when asked', async () => {
    const page = await show(open, keyed);
    await button(page, 'Add state').click();
    await button(page, 'Share').click();
    const link = await page.getByLabel('Link to this ghost').inputValue();
    await page.getByLabel('Start from…').selectOption('red');
    const own = await stored(page);

    await page.goto(link);
    await reload(page);
    await button(page, 'Add state').click();
    expect(await names(page)).toEqual(['go-left', 'go-right', 'q0', 'q1']);
    await button(page, 'Back to my work').click();
    expect([await page.evaluate('lab.draft.name'), await stored(page)]).toEqual(['red', own]);

    await page.goto(link);
    await button(page, 'Keep this one instead').click();
    await reload(page);
    expect(await names(page)).toEqual(['go-left', 'go-right', 'q0']);

    await page.goto(link.slice(0, -20));
    await until(page, `heard.error[0]?.code === 'link-damaged'`);
  });

  test('work that a file, a start, a link or the page replaces can be had after a reload', async () => {
    const page = await show(open, keyed);
    const startFrom = page.getByLabel('Start from…');
    const call = (name) => page.getByLabel('Ghost’s name').fill(name);
    await call('one');
    await button(page, 'Share').click();
    const link = await page.getByLabel('Link to this ghost').inputValue();
    await drop(page, 'two.jff', FOREIGN);
    for (const untouched of ['red', 'exercise-1', 'empty', 'blue'])
      await startFrom.selectOption(untouched);
    expect(await startFrom.inputValue()).toBe('blue');
    await call('three');
    await page.goto(link);
    await button(page, 'Keep this one instead').click();
    await call('four');
    await page.evaluate(`lab.ghost = 'orange', null`);
    await until(page, `lab.draft.name === 'orange'`);
    await call('five');

    await reload(page);
    const earlier = () => page.locator('[label="Your earlier work"] option').allTextContents();
    const labels = await earlier();
    expect(labels.map((it) => it.split(' ')[0])).toEqual(['four', 'three', 'two', 'one']);
    await startFrom.selectOption({ label: labels[2] });
    expect(await names(page)).toEqual(['Esquerda', 'Direita']);
    expect((await earlier())[0]).toMatch(/^five/);
  });

  test('a sprawling file shows whole and legible on a phone, and can be zoomed', async () => {
    const page = await show(open, keyed, { viewport: { width: 375, height: 760 } });
    await drop(page, 'wide.jff', FOREIGN.replace('<x>300', '<x>3000'));
    const scrolls = () => page.locator('.figure').evaluate((it) => it.scrollWidth > it.clientWidth);
    expect(await scrolls()).toBe(false);
    expect((await page.locator('.node .name').first().boundingBox()).height).toBeGreaterThan(9);
    await button(page, 'Zoom in').click();
    expect(await scrolls()).toBe(true);
  });

  test('another tab’s save shows here with a notice, and neither ghost is lost', async () => {
    const page = await show(open, keyed, { viewport: { width: 375, height: 760 } });
    await page.getByLabel('Ghost’s name').fill('first');
    await button(page, 'Catch rate').scrollIntoViewIfNeeded();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await button(other, 'Add state').click();
    await other.getByLabel('Ghost’s name').fill('second');
    await page.getByText('Another tab has saved “second”').waitFor();
    expect(await names(page)).toHaveLength(3);
    expect((await page.locator('.notice').boundingBox()).y).toBeGreaterThanOrEqual(0);

    await button(page, 'Bring back what I had').click();
    await other.getByText('Another tab has saved “first”').waitFor();
    const { draft, earlier } = JSON.parse(await stored(page));
    expect([draft.states.length, earlier[0].draft.name]).toEqual([2, 'second']);
  });

  test('edits to a linked ghost survive a reload, and it never plays as the student’s own', async () => {
    const page = await show(open, keyed);
    await page.getByLabel('Start from…').selectOption('red');
    await button(page, 'Share').click();
    const link = await page.getByLabel('Link to this ghost').inputValue();
    await page.getByLabel('Start from…').selectOption('starter');
    await page.getByLabel('Start state').uncheck();

    await page.goto(link);
    await page.getByText('This ghost came in a link.').waitFor();
    await page.getByLabel('Ghost’s name').fill('theirs');
    const asked = page.waitForEvent('dialog').then((dialog) => dialog.accept());
    await Promise.all([reload(page), asked]);
    expect(await page.evaluate('lab.draft.name')).toBe('theirs');

    await button(page, 'Back to my work').click();
    expect(await page.evaluate('lab.snapshot.ghosts[0].name')).toBe('starter');
    await button(page, 'Add state').click();
    expect(JSON.parse(await stored(page)).lastValid.name).toBe('starter');
  });

  test('a dive under the lab’s key is named and left alone, and the work is kept beside it', async () => {
    const page = await show(open, keyed);
    const dive = '{ "format": "fliperama-dive", "version": 1 }';
    await page.evaluate(`localStorage.mine = '${dive}'`);
    await reload(page);
    await page.getByText('storage key holds a saved dive').waitFor();
    await button(page, 'Add state').click();
    await reload(page);
    expect([await stored(page), await errors(page)]).toEqual([dive, []]);
    expect(await names(page)).toHaveLength(3);
  });

  test('bad sources are reported, and cost no work', async () => {
    const files = { 'pacer.json': '{ "format": 1, "start": "w", "states": { "w": {} } }' };
    const page = await show(open, tag('src="pacer.json" maze-src="gone.lay"'), { files });
    await drop(page, 'notes.txt', 'hello');
    await page.getByText('notes.txt: This is not an automaton file').waitFor();
    expect(await errors(page)).toEqual(['fetch-failed', 'unknown-format']);
    expect(await names(page)).toEqual(['w']);

    await page.evaluate(
      `lab.mazeSrc = ''; lab.ghost = { format: 1, start: 'e', states: { e: {} } }`,
    );
    await until(page, `lab.snapshot.ghosts[0].state === 'e'`);
    expect(await page.locator('.error').count()).toBe(0);
  });
});
