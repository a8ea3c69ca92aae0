import { legalActions, play, startDive } from '@fliperama/dive-core';
import { bundle, describeInBrowser } from '@fliperama/testing/browser';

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
const oneTab = { viewport: { width: 1280, height: 720 }, reducedMotion: 'no-preference' };

describeInBrowser(
  '<fliperama-dive>',
  ({ open }) => {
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

    test('a bot that cannot play the rules is refused', async () => {
      const page = await open(recorder + tag('rules="board" players="A,bot:optimal"'));
      expect(await page.getByRole('alert').textContent()).toContain('only the classic');
      expect(await heard(page)).toEqual(['error']);
    });

    test('an illegal action is refused, and loses nothing', async () => {
      const page = await open(recorder + tag('seed="1" players="Ana,Bia"'));
      await element(page).evaluate((dive) => {
        dive.play({ type: 'search' });
        dive.play({ type: 'pass' });
      });
      await page.getByRole('button', { name: 'Keep' }).waitFor();
      expect(await heard(page)).toEqual(['start', 'change', 'error']);
    });

    test('on a phone, the choices of six divers stay in sight', async () => {
      const viewport = { width: 320, height: 720 };
      const page = await open(tag('seed="2" air="4" players="6"'), { lang: 'pt-BR', viewport });
      await element(page).evaluate((dive) => dive.focus());
      for (let press = 0; press < 13; press++) await page.keyboard.press('1');
      const { y, height } = await page.locator('.choices').boundingBox();
      expect(y + height).toBeLessThan(720);
    });
  },
  oneTab,
);
