import { legalActions, play, startDive } from '@fliperama/dive-core';
import { axeViolations, bundle, describeInBrowser } from '../../../../tools/testing/browser.ts';

const recorder = `<script>
  window.heard = [];
  for (const name of ['start', 'change', 'end', 'error'])
    addEventListener('fliperama-' + name, ({ detail }) => heard.push({ name, detail }));
</script>`;
const tag = (attributes = '') => `${bundle('dive')}<fliperama-dive ${attributes}></fliperama-dive>`;
const element = (page) => page.locator('fliperama-dive').first();
const stateOf = (page) => element(page).evaluate((dive) => dive.state);
const heard = (page) => page.evaluate('heard.map(({ name }) => name)');
const button = (page, name) => page.getByRole('button', { name, exact: true });

describeInBrowser('<fliperama-dive>', ({ open }) => {
  test('one click starts, the keys play the library’s game to its end, and another follows', async () => {
    const page = await open(recorder + tag('seed="7" air="3"'), { reducedMotion: 'reduce' });
    await button(page, 'Dive in').click();
    let { state } = startDive({ seed: 7, air: 3 });
    const expected = ['start'];
    while (state.phase.type !== 'over') {
      await page.keyboard.press('1');
      state = play(state, legalActions(state)[0]).state;
      expected.push('change');
    }
    expect(await stateOf(page)).toEqual(state);
    expect(await page.locator('h2:focus').textContent()).toContain('Nobody made it back.');
    await button(page, 'Play again').click();
    expect(await heard(page)).toEqual([...expected, 'end', 'start']);
    expect((await stateOf(page)).luck.seed).toBe(8);
  });

  test('the set-up takes names as text, and a game survives a visit to it', async () => {
    const page = await open(tag(), { reducedMotion: 'reduce' });
    await button(page, '3').click();
    await page.getByLabel('Name of diver 2').fill('<img src=x>');
    await page.getByLabel('Name of diver 3').fill('Coral');
    await page.keyboard.press('Enter');
    expect(await page.locator('.who b').allTextContents()).toEqual([
      'Marina',
      '<img src=x>',
      'Coral',
    ]);
    const before = await stateOf(page);
    await button(page, 'New game').click();
    await page.keyboard.press('1');
    await button(page, 'Back to the game').click();
    expect(await stateOf(page)).toEqual(before);
  });

  test.each([
    ['air="61"', '1 to 60'],
    ['seed="x"', 'seed'],
    ['rules="house"', 'classic or board'],
    ['rules="board" players="A,bot:optimal"', 'only the classic'],
    ['players="A,A"', 'Two players'],
  ])('%s is shown and fired as an error', async (attribute, cause) => {
    const page = await open(recorder + tag(attribute));
    expect(await page.getByRole('alert').textContent()).toContain(cause);
    expect(await heard(page)).toEqual(['error']);
  });

  test('keys need the focus, and neither an equal list, a bad action nor a move in the page loses the game', async () => {
    const page = await open(recorder + tag('seed="1"'));
    await element(page).evaluate((dive) => (dive.players = ['Ana', 'Bia']));
    await page.keyboard.press('1');
    await element(page).evaluate((dive) => {
      dive.play({ type: 'search' });
      dive.play({ type: 'pass' });
      dive.players = ['Ana', 'Bia'];
      dive.remove();
      document.body.append(dive);
      dive.lang = 'pt-BR';
    });
    await button(page, 'Guardar').waitFor();
    expect(await heard(page)).toEqual(['start', 'change', 'error']);
  });

  test.each([
    ['light', 'en', 1280],
    ['dark', 'pt-BR', 320],
  ])(
    'in %s and %s at %i px it fits, under a strict policy, with no axe violations',
    async (scheme, lang, width) => {
      const page = await open(
        `<link rel="stylesheet" href="/page.css">${tag('seed="2" air="4"')}`,
        {
          lang,
          viewport: { width, height: 720 },
          reducedMotion: 'reduce',
          files: { 'page.css': `html { color-scheme: ${scheme} }` },
          headers: { 'content-security-policy': "default-src 'self'" },
        },
      );
      const check = async () => {
        expect(await axeViolations(page, 'fliperama-dive')).toEqual([]);
        expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
        expect(await page.locator('[style]').count()).toBe(0);
      };
      await check();
      await button(page, '6').click();
      await page.locator('.primary').click();
      for (let press = 0; press < 13; press++) await page.keyboard.press('1');
      const { y, height } = await page.locator('.choices').boundingBox();
      expect(y + height).toBeLessThan(720);
      await check();
      while ((await stateOf(page)).phase.type !== 'over') await page.keyboard.press('1');
      await check();
    },
  );
});
