import { dailyMission, solve, startMission, orders } from '@fliperama/elf-army/missions';
import { axeViolations, bundle, describeInBrowser } from '@fliperama/testing/browser';

describeInBrowser('the missions', ({ open }) => {
  const listen = `window.events = [];
    for (const name of ['end', 'error'])
      addEventListener('fliperama-' + name, ({ detail }) => events.push(detail));`;
  const show = (attributes, options = {}) =>
    open(
      `<script src="/listen.js"></script>${bundle('elves')}<fliperama-elves ${attributes}></fliperama-elves>`,
      {
        files: { 'listen.js': listen },
        headers: { 'content-security-policy': "default-src 'self'" },
        reducedMotion: 'reduce',
        viewport: { width: 320, height: 700 },
        ...options,
      },
    );
  const press = (page, name) => page.getByRole('button', { name }).click();
  const sees = (page, text) =>
    page.locator('[part=frame] > :not([role=status])').getByText(text).first().waitFor();
  const send = async (page, ...plan) => {
    for (const order of plan) {
      await page.getByRole('radio').nth(orders.indexOf(order)).check();
      await page.keyboard.press('Enter');
    }
  };
  const expectSound = async (page) => {
    expect(await axeViolations(page, 'fliperama-elves')).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  };

  test('a mission is lost, taken back, won on hints, kept, watched, and sent to a friend', async () => {
    const page = await show('missions storage-key="mine" challenge-url="/play.html"');
    await sees(page, '0 of 36 stars');
    await expectSound(page);
    await press(page, /The ford/);
    await send(page, 'night-cap', 'alternating:trim');
    await press(page, 'Hint');
    await sees(page, 'No plan wins from here. Go back to wave 2');
    await expectSound(page);
    await send(page, 'night-cap');
    await sees(page, 'After wave 2 (Alternating + Trim), the battle could no longer be won.');
    await press(page, 'Back to wave 2');
    for (const wave of [2, 3]) {
      await press(page, 'Hint');
      await page.getByRole('button', { name: `Send wave ${wave}` }).press('Enter');
    }
    await sees(page, 'No plan does better.');
    expect(await page.locator('button:focus').innerText()).toBe('Next mission');
    expect(await page.evaluate('events')).toMatchObject([
      { reason: 'goal-missed', waves: 3, mission: { id: '4', won: false, lostAfter: 2 } },
      { reason: 'horde-dead', waves: 3, mission: { won: true, stars: 3, score: 700 } },
    ]);
    await page.getByText('Challenge a friend').click();
    await expectSound(page);
    const message = await page.locator('[part=share] textarea').inputValue();
    expect(message).toMatch(/★★★[^]*\/play\.html#challenge=elves\.1\./);

    await page.reload();
    await sees(page, '3 of 36 stars');
    await page.getByText('Records').click();
    await page.locator('[part=records] button').click();
    await sees(page, 'Victory!');
    expect(await page.evaluate('[events, localStorage.length]')).toEqual([[], 1]);

    const friend = await show(`challenge="${message.split('\n').at(-1)}"`);
    await sees(friend, /Your friend’s result: ★★★ .* 700 points/);
    await send(friend, 'night-last', 'night-last');
    await sees(friend, /Your friend stays ahead, 700 to/);
    expect(await friend.evaluate('localStorage.length')).toBe(0);
  });

  test('the daily is one try without help, through a reload and in a second tab', async () => {
    const prepare = (page) => page.context().clock.setFixedTime(new Date(2026, 11, 25, 12));
    const [first, ...rest] = solve(startMission(dailyMission('2026-12-25'))).plan;
    const page = await show('daily storage-key="mine"', { prepare });
    await send(page, first);
    await page.locator('fliperama-elves').evaluate((it) => it.reset());
    await page.reload();
    await sees(page, 'Send wave 2');
    expect(await page.locator('[part~=hint], [part~=undo], [part~=reset]').count()).toBe(0);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await send(other, ...rest);
    await sees(page, 'Victory!');
    const message = await page.locator('[part=share] textarea').inputValue();
    expect(message).toMatch(/2026-12-25\n★★★ [^\n]*\n🏹[^\n]*$/u);
    await press(page, 'Practise it');
    await sees(page, 'This is practice');
    await press(page, 'Missions');
    await sees(page, '1 day in a row');
  });

  test('arrows fly before the result, and what is wrong is told above the map', async () => {
    const page = await show('mission="2" storage-key="mine"', { reducedMotion: 'no-preference' });
    const change = (name, value) =>
      page
        .locator('fliperama-elves')
        .evaluate((it, pair) => Object.assign(it, pair), { [name]: value });
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await send(page, 'night-last');
    await press(page, 'Skip');
    await send(page, 'night-last');
    await sees(page, /Rowan hits/);
    expect(await page.locator('[part=result]').count()).toBe(0);
    await page.clock.runFor(2000);
    await sees(page, 'An elf has fallen.');

    await change('mission', '13');
    await sees(page, 'There is no mission "13"');
    await page.evaluate(() => localStorage.setItem('mine:records:elves-cut', '{"version":1,'));
    await change('mission', '');
    await sees(page, 'Pick a strategy');
    await change('missions', true);
    await sees(page, 'mine:records:elves-cut');
    await change('challenge', 'elves.1.abc');
    await sees(page, '0 of 36 stars');
    const top = async (part) => (await page.locator(`[part=${part}]`).boundingBox()).y;
    expect(await top('error')).toBeLessThan(await top('map'));
    const codes = await page.evaluate('events.flatMap(({ code }) => code ?? [])');
    expect(new Set(codes)).toEqual(
      new Set(['unknown-mission', 'unreadable-record', 'link-damaged']),
    );
  });

  test('the sandbox fetches the solver only to find the best plan', async () => {
    const fetched = [];
    const prepare = (page) => page.on('request', (request) => fetched.push(request.url()));
    const page = await show('', { prepare });
    await page.locator('#campaign').click();
    await page.locator('.survivors').waitFor();
    expect(fetched.join()).not.toContain('missions');
    await press(page, 'Find the best plan');
    await sees(page, 'The best plan takes 3 waves');
    expect(await page.locator('.best-plan li').count()).toBe(3);
  });
});
