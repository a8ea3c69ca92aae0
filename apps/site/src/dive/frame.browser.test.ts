import { describeInBrowser } from '@fliperama/testing/browser';
import { site } from '@fliperama/testing/site';

/** A host page's side: `heard` has the iframe's messages, and `send` resolves to a command's result. */
const host = `<script>
  const heard = [];
  addEventListener('message', ({ data }) => heard.push(data));
  const post = (verb, command) => frames[0].postMessage({ type: 'fliperama-' + verb, ...command }, '*');
  const send = (verb, command, id = Math.random()) => new Promise((resolve) => {
    addEventListener('message', ({ data }) => data.id === id && resolve(data));
    post(verb, { ...command, id });
  });
</script>`;

describeInBrowser('the dive in an iframe', ({ open, visit, origin, otherOrigin }) => {
  async function framed(query) {
    const source = `${await otherOrigin()}${site}/embed/dive.html?players=Ana&seed=7&${query}`;
    const page = await open(`${host}<iframe src="${source}"></iframe>`);
    await page.frameLocator('iframe').locator('[part~=choices]').waitFor();
    const send = (verb, command) => page.evaluate(`send('${verb}', ${JSON.stringify(command)})`);
    return { page, send };
  }

  test('the named origin hears events, and reaches only public members', async () => {
    const { page, send } = await framed(`origin=${origin()}`);
    await send('set', { name: 'players', value: ['Bia'] });
    await send('call', { name: 'play', args: [{ type: 'search' }] });
    expect((await send('get', { name: 'state' })).value).toMatchObject({
      divers: [{ name: 'Bia' }],
      phase: { type: 'find' },
    });
    const heard = await page.evaluate('heard');
    expect(heard).toContainEqual({ type: 'fliperama-ready' });
    expect(heard.find(({ type }) => type === 'fliperama-change').detail.action.type).toBe('search');

    const refused = { set: ['innerHTML', 'workerSrc', 'state'], get: ['record'], call: ['remove'] };
    for (const [verb, names] of Object.entries(refused)) {
      for (const name of names)
        expect((await send(verb, { name })).error.code).toBe('unknown-member');
    }
    await send('set', { name: 'storageKey', value: 'fliperama-site-dive' });
    expect((await send('get', { name: 'storageKey' })).value).toMatch(/^fliperama-frame:dive:/);
  });

  test.each([
    ['fit', ['fliperama-height']],
    ['fit&origin=https://example.org', []],
    ['fit&origin=*', []],
  ])('with %s, the page is not obeyed, and hears only %j', async (query, types) => {
    const { page } = await framed(query);
    const frame = page.frames()[1];
    // Messages keep their order, so once these markers have come, all before them have too.
    await frame.evaluate(`onmessage = ({ data }) => data.type === 'fliperama-mark' &&
      requestAnimationFrame(() => setTimeout(() => parent.postMessage({ id: data.id }, '*')))`);
    await page.evaluate(`post('set', { name: 'air', value: 3 }), send('mark')`);
    await frame.evaluate(`document.querySelector('fliperama-dive').play({ type: 'search' })`);
    await page.evaluate(`send('mark')`);
    expect(await frame.evaluate(`document.querySelector('fliperama-dive').state.tank`)).toBe(25);
    expect(await page.evaluate('[...new Set(heard.flatMap((it) => it.type ?? []))]')).toEqual(
      types,
    );
  });

  test('the builder’s snippet fits its content at 390 px', async () => {
    const builder = await visit(`${await otherOrigin()}${site}/builder.html?players=Ana,Bia`);
    const snippet = await builder.locator('.code-box code', { hasText: '<iframe' }).textContent();
    const page = await open(snippet, { viewport: { width: 390, height: 800 } });
    await page.frameLocator('iframe').locator('[part~=choices]').waitFor();
    await page
      .frames()[1]
      .waitForFunction(
        'innerHeight > 760 && innerHeight === Math.ceil(document.body.getBoundingClientRect().height)',
      );
    expect(
      await page.frames()[1].evaluate('document.documentElement.scrollHeight - innerHeight'),
    ).toBe(0);
  });

  test('the site’s page takes the same query, and leaves the visitor’s game alone', async () => {
    const page = await visit(`${site}/dive.html?players=Ana&air=9&lang=pt&worker-src=other.js`);
    await page.locator('[lang=pt-BR] [part~=choices] button').first().click();
    const read = ({ state, workerSrc }) => [state.tank, workerSrc, localStorage.length];
    expect(await page.locator('fliperama-dive').evaluate(read)).toEqual([9, undefined, 0]);
  });
});
