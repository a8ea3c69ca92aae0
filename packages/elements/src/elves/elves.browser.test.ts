import { axeViolations, bundle, describeInBrowser } from '../../../../tools/testing/browser.ts';

describeInBrowser('<fliperama-elves>', ({ open }) => {
  const listen = `window.events = [];
    for (const name of ['start', 'change', 'end', 'error'])
      addEventListener('fliperama-' + name, ({ detail }) => events.push([name, detail]));`;
  const show = (attributes = '', { children = '', files = {}, ...options } = {}) =>
    open(
      `<script src="/listen.js"></script>${bundle('elves')}<fliperama-elves ${attributes}>${children}</fliperama-elves>`,
      { files: { 'listen.js': listen, ...files }, reducedMotion: 'reduce', ...options },
    );
  const attack = (page) => page.locator('[part~=attack]').click();
  const events = (page) => page.evaluate('events');
  const texts = (page, selector) => page.locator(selector).allInnerTexts();

  test('is played to the end and reset by keyboard, under a strict content policy', async () => {
    const headers = { 'content-security-policy': "default-src 'self'" };
    const page = await show('', { headers, reducedMotion: 'no-preference' });
    await page.getByLabel('Night last').check();
    await page.locator('[part~=attack]').focus();
    for (let wave = 0; wave < 4; wave++) await page.keyboard.press('Enter');
    await page.locator('.caption', { hasText: 'The forest is safe' }).waitFor();
    const fired = await events(page);
    expect(fired.map(([name]) => name)).toEqual(['start', 'change', 'change', 'change', 'end']);
    expect(fired.at(-1)[1]).toEqual({ reason: 'horde-dead', waves: 3 });
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.getByText('6 of 6 dwarves standing').waitFor();
    expect(await page.locator('fliperama-elves [style], .air i').count()).toBe(0);
  });

  test('shows a refusal, and attacks once trim is ticked', async () => {
    const files = { 'army.csv': 'name,kind\n<i>A</i>,night\nB,green\nC,green' };
    const page = await show('army-src="army.csv" horde="2" strategy="alternating"', { files });
    await attack(page);
    expect(await page.getByRole('alert').innerText()).toContain('2 green and 1 night');
    await page.getByLabel('Trim').check();
    await attack(page);
    expect(await texts(page, '.order b')).toEqual(['<i>A</i>', 'B']);
    expect(await texts(page, '.sat-out li')).toEqual(['C green no partner of the other kind']);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('reads child rosters, speaks Portuguese, and resumes when put back', async () => {
    const children = `<script type="text/plain">nome;tipo;quantidade\nLua;noturno;4</script>
      <script type="text/plain" data-name="horde">nome\nGor</script>`;
    const page = await show('whole-elves', { children, lang: 'pt-BR' });
    await attack(page);
    await page.locator('fliperama-elves').evaluate((element) => document.body.append(element));
    await attack(page);
    expect(await texts(page, '[part=report] h2')).toEqual(['Onda 2 · Limite noturno']);
    expect((await events(page)).at(-1)[1]).toMatchObject({
      order: ['Lua 1'],
      dwarves: [{ name: 'Gor', life: 90 }],
    });
  });

  test('takes 10,000 units as properties, and draws only some', async () => {
    const page = await show();
    await page.locator('fliperama-elves').evaluate((element) => {
      element.army = [{ name: 'Scout', kind: 'green', count: 10_000 }];
      element.horde = 10_000;
      return element.attack();
    });
    expect((await events(page))[1][1].shots).toBe(420_000);
    expect(await page.locator('.unit').count()).toBe(24);
    await page.locator('.order button').click();
    expect(await page.locator('.order li').count()).toBe(112);
  });

  test.each([
    ['strategy="sideways"', 'unknown-strategy'],
    ['horde="many"', 'out-of-range'],
    ['horde-src="missing.csv"', 'fetch-failed'],
  ])('%s is shown and fired as an error', async (attribute, code) => {
    const page = await show(attribute);
    await page.getByRole('alert').waitFor();
    expect(await events(page)).toMatchObject([['error', { code }]]);
  });

  test.each(['light', 'dark'])('fits 320 px with no axe violations in %s', async (scheme) => {
    const page = await show('', { viewport: { width: 320, height: 700 }, lang: 'pt-BR' });
    await page.evaluate(`document.documentElement.style.colorScheme = '${scheme}'`);
    await attack(page);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
    expect(await axeViolations(page, 'fliperama-elves')).toEqual([]);
  });
});
