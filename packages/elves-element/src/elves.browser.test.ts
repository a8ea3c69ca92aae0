import { bundle, describeInBrowser } from '@fliperama/testing/browser';
import { readFile } from 'node:fs/promises';

describeInBrowser('<fliperama-elves>', ({ open }) => {
  const listen = `window.events = [];
    for (const name of ['start', 'change', 'end', 'error'])
      addEventListener('fliperama-' + name, ({ detail }) => events.push([name, detail]));`;
  const show = (attributes = '', { children = '', files = {}, ...options } = {}) =>
    open(
      `<script src="/listen.js"></script>${bundle('elves')}<fliperama-elves ${attributes}>${children}</fliperama-elves>`,
      { files: { 'listen.js': listen, ...files }, reducedMotion: 'reduce', ...options },
    );
  const press = (page, part) => page.locator(`[part~=${part}]`).click();
  const attack = async (page) => {
    const before = await page.evaluate('events.length');
    await press(page, 'attack');
    await page.waitForFunction((count) => events.length > count, before);
  };
  const save = async (page, button) => {
    const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
    return readFile(await download.path(), 'utf8');
  };
  const drop = (page, files) =>
    page.locator('fliperama-elves').evaluate((element, all) => {
      const dataTransfer = new DataTransfer();
      for (const name in all) dataTransfer.items.add(new File([all[name]], name));
      element.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, files);
  const events = (page) => page.evaluate('events');
  const texts = (page, selector) => page.locator(selector).allInnerTexts();

  test('hurried attacks queue up until the end, and a reset follows', async () => {
    const page = await show('', { reducedMotion: 'no-preference' });
    await page.getByLabel('Night last').check();
    await page.locator('[part~=attack]').focus();
    for (let wave = 0; wave < 4; wave++) await page.keyboard.press('Enter');
    await page.waitForFunction(() => events.length === 5);
    await page.locator('[part~=skip]').press('Enter');
    await page.locator('.caption', { hasText: 'The forest is safe' }).waitFor();
    const fired = await events(page);
    expect(fired.map(([name]) => name)).toEqual(['start', 'change', 'change', 'change', 'end']);
    expect(fired.at(-1)[1]).toEqual({ reason: 'horde-dead', waves: 3 });
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.getByText('6 of 6 dwarves standing').waitFor();
    expect(await page.locator('.air i').count()).toBe(0);
  });

  test('a wave tells its order at once, and its result only as the arrows fly', async () => {
    const files = { 'army.csv': 'name,kind\nA,green\nB,green' };
    const page = await show('army-src="army.csv" horde="1" strategy="night-last"', { files });
    const told = async () => (await texts(page, '.order li')).map((it) => /arrow/.test(it));
    await press(page, 'step');
    await page.locator('.order').waitFor();
    expect([await told(), await texts(page, '.survivors')]).toEqual([[false, false], []]);
    await press(page, 'step');
    expect(await told()).toEqual([true, false]);
    await press(page, 'skip');
    expect(await told()).toEqual([true, true]);
    expect(await page.locator('.survivors').count()).toBe(1);
  });

  test('shows a refusal, and attacks once trim is ticked', async () => {
    const files = { 'army.csv': 'name,kind\n<i>A</i>,night\nB,green\nC,green' };
    const page = await show('army-src="army.csv" horde="2" strategy="alternating"', { files });
    await attack(page);
    expect(await page.getByRole('alert').innerText()).toContain('2 green and 1 night');
    await page.locator('#compare').click();
    await page.getByText('Alternating: refused.').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
    await page.locator('#battle').click();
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
    expect(await texts(page, '[part=report] h2')).toEqual([
      'Onda 2 · Limite noturno + Elfos inteiros',
    ]);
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
    expect(await page.evaluate('events[1][1].shots')).toBe(420_000);
    expect(await page.locator('.unit').count()).toBe(20);
    await page.locator('.order button').click();
    expect(await page.locator('.order li').count()).toBe(112);
  });

  test('steps, plays and pauses a wave arrow by arrow, and stands still out of the page', async () => {
    const page = await show('', { reducedMotion: 'no-preference' });
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const caption = (text) => page.locator('.caption', { hasText: text }).waitFor();
    await press(page, 'step');
    await page.clock.runFor(100);
    await caption('Arrow 1 of 38: Vesper hits Flint.');
    expect(await texts(page, '.active .tag')).toEqual(['Vesper\n95', 'Flint\n40']);
    await press(page, 'step');
    await page.clock.runFor(1000);
    await caption('Arrow 2 of');
    await press(page, 'pause');
    await page.clock.runFor(500);
    await caption('Arrow 4 of');
    await page.evaluate(`(window.elves = document.querySelector('fliperama-elves')).remove()`);
    await page.clock.runFor(5000);
    await page.evaluate('document.body.append(elves)');
    await caption('Arrow 4 of');
    await page.clock.runFor(10_000);
    await caption('dealt 360 damage');
  });

  test("a strategy of one's own attacks, and is compared with the others", async () => {
    const page = await show();
    await page.locator('fliperama-elves').evaluate((element) => {
      element.strategy = { name: '<b>Solo', plan: ({ elves }) => ({ order: [elves[1]] }) };
      return element.attack();
    });
    expect(await texts(page, '.order b')).toEqual(['Rowan']);
    const { wave, elves, dwarves } = (await events(page)).at(-1)[1];
    const state = await page.locator('fliperama-elves').evaluate((element) => element.state);
    expect([wave, state]).toEqual([1, { wave, elves, dwarves }]);
    await page.getByLabel('Night last').check();
    await page.getByRole('tab', { name: 'Battle' }).press('ArrowRight');
    await page.getByText('<b>Solo: the fewest arrows spent').waitFor();
    const spent = await page.getByRole('table', { name: 'Arrows spent' }).innerText();
    expect(spent).toMatch(/Night last\s+48\s+Alternating\s+48\s+<b>Solo\s+★ 6/);
  });

  test('forecasts a campaign, whose saved rosters go on from where it stopped', async () => {
    const page = await show();
    await page.locator('#campaign').click();
    await page.getByRole('img', { name: 'Horde life: from 590 to 0' }).waitFor();
    await page.getByLabel('Wave limit').fill('1');
    await page.keyboard.press('Enter');
    await page.getByText('Stopped after 1 wave. The wave limit').waitFor();
    const army = await save(page, page.locator('[part~=csv]').first());
    const horde = await save(page, page.locator('[part~=json]').last());
    expect(army).toMatch(/Vesper,night,73\.50918\d+,36,18/);
    await drop(page, { 'a.csv': army, 'h.json': horde });
    await page.getByRole('img', { name: 'Horde life: from 230 to 60' }).waitFor();
  });

  test('the editor shows problems in place, and loses nothing', async () => {
    const page = await show();
    const cell = (line, name) =>
      page
        .getByRole('group', { name: `line ${line}`, exact: true })
        .getByLabel(name, { exact: true });
    await page.locator('#army').click();
    await press(page, 'add');
    await page.keyboard.press('Control+A');
    await page.keyboard.type('Ivy');
    await cell(2, 'Arrows').fill('-3');
    await page.locator('#battle').click();
    await page.getByText('9 of 10 elves able').waitFor();
    await page.getByRole('tab', { name: 'Army ⚠' }).click();
    expect(await texts(page, '.wrong p')).toEqual([
      '⚠ Arrows cannot be negative, and is "-3".',
      '⚠ The name "Ivy" is already taken, on line 7.',
    ]);
    expect(await save(page, page.locator('[part~=csv]'))).toContain('Rowan,green,100,');
    await page.getByLabel('Remove Vesper').click();
    await press(page, 'undo');
    expect(await cell(1, 'Name').inputValue()).toBe('Vesper');

    await drop(page, { 'bad.csv': 'name,knid,arrows\nA,green,1' });
    await page.getByRole('alert').getByText('bad.csv, line 1').waitFor();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'open')]);
    const buffer = Buffer.from('nome;tipo;qtd\nJoão;verde;500', 'latin1');
    await chooser.setFiles({ name: 'good.csv', mimeType: 'text/csv', buffer });
    await page.getByLabel('Remove João').waitFor();
    expect(await cell(1, 'Count').inputValue()).toBe('500');
    await press(page, 'undo');
    expect(await cell(2, 'Arrows').inputValue()).toBe('-3');
  });

  test('the Portuguese editor reads its numbers, keeps its columns and warns of edits', async () => {
    const files = { 'army.csv': 'nome;tipo;obs\nAna;verde;líder\nBia;noturno;nova' };
    const page = await show('army-src="army.csv"', { files, lang: 'pt-BR' });
    const mayLeave = () =>
      page.evaluate(`dispatchEvent(new Event('beforeunload', { cancelable: true }))`);
    await page.locator('#army').click();
    expect(await mayLeave()).toBe(true);
    await page.getByLabel('Nome').first().fill('Eva');
    await page.getByLabel('Vida').first().fill('1.255');
    await page.getByLabel('Vida').last().fill('46,125');
    expect(await mayLeave()).toBe(false);
    const rows =
      '\uFEFFnome;tipo;vida;flechas;experiência;quantidade;obs\r\nEva;verde;1255;42;0;1;líder\r\nBia;noturno;46,125;42;0;1;nova\r\n';
    expect(await save(page, page.locator('[part~=csv]'))).toBe(rows);
    expect([await texts(page, '.wrong p'), await mayLeave()]).toEqual([[], true]);

    await page.locator('#campaign').click();
    await page.getByLabel('Limite de ondas').fill('1,000');
    await page.keyboard.press('Enter');
    await page.getByText('pode indicar milhares ou decimais').waitFor();
    expect(await save(page, page.locator('[part~=csv]').first())).toMatch(/Eva;verde;.*;líder/);
  });

  test('on a phone the Portuguese tabs stand apart, on one line', async () => {
    const page = await show('', { lang: 'pt-BR', viewport: { width: 360, height: 500 } });
    await page.locator('#horde').waitFor();
    const labels = await page.getByRole('tab').evaluateAll((tabs) =>
      tabs.map((tab) => {
        const range = new Range();
        range.selectNodeContents(tab);
        return range.getBoundingClientRect().toJSON();
      }),
    );
    const gaps = labels.slice(1).map(({ left }, at) => left - labels[at].right);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(8);
  });

  test('each gesture acts once and in view, and a forecast goes on from the battle', async () => {
    const page = await show('', { viewport: { width: 360, height: 500 } });
    await page.locator('[part~=attack]').dblclick();
    await page.locator('#campaign').click();
    await page.locator('.waves tfoot').waitFor();
    const waves = await texts(page, '.waves tbody th');
    expect(waves[0]).toBe('2');
    expect(await texts(page, '.verdict')).toEqual([
      expect.stringContaining(`wave ${waves.at(-1)}.`),
    ]);
    const shots = (await texts(page, '.waves tbody td:nth-child(2)')).map(Number);
    expect((await texts(page, '.waves tfoot td'))[0]).toBe(`${shots.reduce((a, b) => a + b)}`);

    await page.locator('#army').click();
    await page.getByLabel('Remove Vesper').dblclick();
    expect(await page.locator('.entry').count()).toBe(8);
    await page.locator('.entry input').last().click();
    await drop(page, { 'army.xlsx': 'PK\x03\x04' });
    const alert = page.getByRole('alert').filter({ hasText: 'save it as CSV' });
    expect((await alert.boundingBox()).y).toBeGreaterThan(-1);
    // The edit closes that box while the button is down.
    await page.getByLabel('Life').first().fill('77');
    const slowly = { click: () => page.locator('[part~=csv]').click({ delay: 100 }) };
    expect(await save(page, slowly)).toContain('Rowan,green,77,');
  });
});
