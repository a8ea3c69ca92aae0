import { parseSave } from '@fliperama/dive-core/saves';
import { axeViolations, bundle, describeInBrowser } from '@fliperama/testing/browser';
import { fliperama, folderWith, start } from '@fliperama/testing/cli';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startServer } from './testing/server.ts';

/** A whole game in three pages takes long on a busy machine. */
const timeout = 180_000;
jest.setTimeout(timeout);

const calm = { locale: 'en', reducedMotion: 'reduce' };
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
const saveOf = (page) => page.locator('fliperama-dive').evaluate((dive) => dive.save());

async function enter(page, name, button) {
  await page.getByLabel('Your name').fill(name);
  await press(page, button);
}

/** The button that turns back if there is one, and else the first, once it is this page's turn. */
async function choiceOf(page) {
  const choices = page.locator('.buttons button');
  await choices
    .first()
    .or(page.getByRole('button', { name: 'Next dive' }))
    .waitFor();
  await page.locator('fliperama-dive-table').dispatchEvent('keydown', { key: 'n' });
  await choices.first().waitFor();
  return choices.filter({ hasText: /Turn back|Take it|Pass|Search|Keep it/ }).first();
}

describeInBrowser('online play', ({ visit, open, origin }) => {
  let server;
  beforeAll(async () => (server = await startServer('--allow-origin', origin())));
  afterAll(() => server?.kill());

  /** Asks the server until the table is as wanted. */
  async function tableWhen(id, isWanted) {
    for (;;) {
      const table = await server.api(`tables/${id}`);
      if (isWanted(table)) return table;
      await setTimeout(15);
    }
  }

  test('a mixed table ends on one result, through a reload, a lost network and kill -9', async () => {
    const ana = await visit(`${server.address}dive.html`, calm);
    await ana.getByRole('link', { name: 'Play online' }).click();
    await enter(ana, 'Ana', 'Open a table');
    const link = await ana.getByLabel('The table’s link').inputValue();
    const id = new URL(link).searchParams.get('table');
    expect(ana.url()).toBe(link);

    const bia = await visit(link, { ...calm, viewport: { width: 360, height: 700 } });
    await enter(bia, '<b>Bia</b>', 'Sit down');
    await sees(ana, '<b>Bia</b>');
    let caio = start(['dive', '--join', link, '--name', 'Caio'], { timeout });
    await sees(ana, 'Caio');
    await ana.getByLabel('Add a bot').selectOption('bot:careful');
    await sees(bia, 'Careful bot');
    await press(ana, 'Board game');
    await sees(bia, 'Board game · No clock');
    expect(await axeViolations(ana, 'fliperama-dive')).toEqual([]);
    // A small tank keeps the game short. Everyone still chooses at least once in each dive.
    const [, token] = (await ana.getByLabel('Your private link').inputValue()).split('#seat=');
    await server.api(`tables/${id}/options`, { air: 6 }, token);
    await press(ana, 'Dive in');
    await tableWhen(id, ({ stage }) => stage === 'playing');
    const watcher = await open(
      `${bundle('dive')}<fliperama-dive server="${server.address}" table="${id}"></fliperama-dive>`,
      calm,
    );
    await sees(watcher, 'You are watching');

    const cwd = folderWith();
    const mishaps = {
      async 'Ana 1'() {
        await ana.reload();
        caio.child.kill('SIGTERM');
        const [, privateLink] = /--join '(.*)'/.exec((await caio.ended).stderr);
        await sees(ana, 'offline');
        caio = start(['dive', '--join', privateLink, '--json', '--save', 'caio.json'], {
          cwd,
          timeout,
        });
        caio.child.stdin.end('1\n'.repeat(200));
        await (await choiceOf(ana)).click();
      },
      async 'Bia 2'() {
        const choice = await choiceOf(bia);
        await bia.context().setOffline(true);
        await sees(bia, 'Reconnecting');
        await choice.click();
        await sees(bia, 'Your choice will be sent');
        await bia.context().setOffline(false);
      },
      async 'Ana 3'() {
        const choice = await choiceOf(ana);
        await server.kill();
        await sees(ana, 'does not answer');
        await choice.click();
        await server.start();
      },
    };
    const choices = { Ana: 0, Bia: 0 };
    for (let last = -1; ;) {
      const isNext = ({ stage, move, view }) => stage === 'over' || (move > last && view.seat < 2);
      const { stage, move, view } = await tableWhen(id, isNext);
      if (stage === 'over') break;
      last = move;
      const [name, page] = view.seat === 0 ? ['Ana', ana] : ['Bia', bia];
      const mishap = mishaps[`${name} ${++choices[name]}`];
      await (mishap ? mishap() : (await choiceOf(page)).click());
    }
    expect(Math.min(choices.Ana, choices.Bia)).toBeGreaterThanOrEqual(3);

    const { view } = await server.api(`tables/${id}`);
    const { status, stdout } = await caio.ended;
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { ...view, over: true, you: 2 }]);
    const save = readFileSync(join(cwd, 'caio.json'), 'utf8');
    for (const page of [ana, bia, watcher]) {
      await page.getByRole('button', { name: 'Save' }).waitFor();
      expect(await saveOf(page)).toBe(save);
    }
    // Each press was played once, no more and no less.
    const { steps } = parseSave(save);
    const moves = (seat) => steps.slice(0, -1).filter(({ state }) => state.seat === seat).length;
    expect({ Ana: moves(0), Bia: moves(1) }).toEqual(choices);

    const [download] = await Promise.all([
      watcher.waitForEvent('download'),
      press(watcher, 'Save'),
    ]);
    await download.saveAs(join(cwd, 'downloaded.json'));
    expect(fliperama('dive --resume downloaded.json --json', { cwd }).json).toMatchObject(view);

    await press(bia, 'Play again');
    await sees(watcher, 'There is a seat for you');
    await sees(bia, 'to start the game');
  });

  test('a private link moves a seat, whose clock, stand-in and title follow it', async () => {
    const { table, token } = await server.api('tables', { name: 'Ana' });
    const bia = await server.api(`tables/${table}/seats`, { name: 'Bia' });
    await server.api(`tables/${table}/options`, { clock: 3600 }, token);
    await server.api(`tables/${table}/start`, {}, token);
    const link = `${server.address}dive.html?table=${table}`;
    const page = await visit(`${link}#seat=${token}`, calm);
    await sees(page, 'you · host');
    expect(page.url()).toBe(link);
    expect(await page.getByRole('timer').innerText()).toMatch(/^(1:00:00|59:\d\d)$/);
    expect(await page.getByRole('button', { name: /Hints|Undo|Save/ }).count()).toBe(0);
    expect(await saveOf(page)).toBeUndefined();

    // A mangled link does not cost the seat.
    await page.goto(`${link}#seat=${token.slice(1)}`);
    await page.waitForURL(link);
    await sees(page, 'you · host');
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await page.waitForFunction(() => document.title.startsWith('● Your turn! The dive'));
    await press(page, 'Let a bot play for me');
    await sees(page, 'A bot is playing for you');
    expect(await page.title()).toBe('The dive · Fliperama');
    expect(await server.api(`tables/${table}`, undefined, bia.token)).toMatchObject({ host: 1 });
    await press(page, 'Take my seat back');
    await tableWhen(table, ({ seats }) => seats[0].away === null);

    await page.goto(`${server.address}dive.html?table=${table.slice(1)}`);
    await sees(page, 'The link has expired');
    await page.addStyleTag({ content: '::part(connection) { opacity: 0.5 }' });
    const opacity = (node) => getComputedStyle(node).opacity;
    expect(await page.locator('[part=connection]').evaluate(opacity)).toBe('0.5');
    await press(page, 'Open a new table');
    await sees(page, 'Nobody needs an account');
  });

  test.each([
    ['the site', 'dive.html', (path) => visit(server.address + path, calm)],
    ['the classic script', '', () => open(`${bundle('dive')}<fliperama-dive></fliperama-dive>`)],
  ])('%s fetches online play when it is wanted, and again after a failure', async (_, path, go) => {
    const page = await go(path);
    await sees(page, 'Dive in');
    const loaded = () =>
      page.evaluate(async () => {
        const scripts = performance
          .getEntriesByType('resource')
          .filter(({ name }) => /\.js/.test(name));
        const texts = await Promise.all(
          scripts.map(async ({ name }) => (await fetch(name)).text()),
        );
        return [/Dive in/, /WebSocket/, /Reconnecting/, /Open a table/].map((mark) =>
          mark.test(texts.join()),
        );
      });
    expect(await loaded()).toEqual([true, false, false, false]);
    await page.route(/\.js/, (route) => route.abort());
    await page
      .locator('fliperama-dive')
      .evaluate((dive, address) => void (dive.server = address), server.address);
    await sees(page, 'could not be loaded');
    await page.unrouteAll();
    await press(page, 'Try again');
    await sees(page, 'Open a table');
    expect(await loaded()).toEqual([true, true, true, true]);
    await page.locator('fliperama-dive').evaluate((dive) => void (dive.server = null));
    await sees(page, 'Dive in');
  });

  test('a bot stands in for a silent script', async () => {
    const flags = '--name Ana --clock 1 --air 1 --json';
    const script = start(`dive --host-on ${server.address} ${flags}`);
    script.child.stdin.write('start\n');
    expect(JSON.parse((await script.ended).stdout)).toMatchObject({ over: true, you: 0 });
  });

  test('a script hosts a table, and is told what is wrong with a link', async () => {
    const run = (args, input = '') => fliperama(['dive', '--json', ...args], { input });
    const input = `Ana\nrobo greedy\nstart 2\n${'2\n1\n1\n'.repeat(99)}`;
    const { json } = run(['--host-on', server.address, '--air', '2'], input);
    expect(json).toMatchObject({
      over: true,
      tank: 2,
      divers: [{ name: 'Ana' }, { name: 'bot:greedy' }],
    });
    expect(json).not.toHaveProperty('seed');
    expect(run(['--join', `${json.link}x`]).json.error.code).toBe('no-such-table');
    expect(run(['--join', json.link]).json).toMatchObject({ over: true, you: null });
    expect(run(['--join', json.link, '--seed', '1']).status).toBe(2);
  });
});
