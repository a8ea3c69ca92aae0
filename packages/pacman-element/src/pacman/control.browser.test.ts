import { builtInAutomaton } from '@fliperama/pacman-dfa';
import { writeJff } from '@fliperama/pacman-dfa/formats';
import { bundle, describeInBrowser } from '@fliperama/testing/browser';
import { eventually } from '@fliperama/testing/elements';

const jff = (name = '') => writeJff({ ...builtInAutomaton('blue'), name });
const light =
  '<script type="module" src="/packages/pacman-element/dist/bundles/esm/pacman.js"></script>';
const tag = (attributes, children = '') =>
  `<fliperama-pacman id="game" seed="5" ${attributes}>${children}</fliperama-pacman>`;
const ghostsAre = (page, names) =>
  eventually(async () => {
    expect(await page.locator('[part~=error]').allTextContents()).toEqual([]);
    expect(await page.evaluate('game.snapshot?.ghosts.map((it) => it.name).join()')).toBe(names);
  });

describeInBrowser('<fliperama-pacman> under its page’s control', ({ open }) => {
  test.each([
    ['classic script', bundle('pacman')],
    ['light module', light],
  ])('the %s takes JFLAP ghosts from an address, a child and a property', async (_, script) => {
    const child = `<script type="text/plain" data-name="child">${jff()}</script>`;
    const page = await open(script + tag('ghost-src="/far.jff"', child), {
      files: { 'far.jff': jff() },
    });
    await ghostsAre(page, 'far,child');
    await page.evaluate(`game.ghosts = ['far', ${JSON.stringify(jff('given'))}]`);
    await ghostsAre(page, 'far,given');
    await page.evaluate(`game.ghosts = '<structure>'`);
    await page.locator('[part~=error]', { hasText: 'ghosts, line 1' }).waitFor();
  });

  test('a casual game has no states, fetches no JFLAP reader, and is steered without the focus', async () => {
    const page = await open(bundle('pacman') + tag('casual'));
    await page.evaluate(`game.steer('right')`);
    await page.waitForFunction(`game.snapshot.pacman.state === 'right'`);
    expect(await page.evaluate('document.activeElement.localName')).toBe('body');
    expect(await page.locator('[part~=states]').count()).toBe(0);
    expect(await page.evaluate(`JSON.stringify(performance.getEntries())`)).not.toContain('jflap');
    await page.evaluate(`game.steer('north')`);
    await page.locator('[part~=error]', { hasText: 'north' }).waitFor();
  });
});
