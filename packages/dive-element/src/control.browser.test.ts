import { bundle, describeInBrowser } from '@fliperama/testing/browser';

const listen = `<script>
  const heard = { turn: [], error: [] };
  for (const name in heard) addEventListener('fliperama-' + name, ({ detail }) => heard[name].push(detail));
  const moves = () => JSON.parse(game.save()).actions.length;
</script>`;
const tag = (attributes, script = '') =>
  `${listen}${bundle('dive')}<fliperama-dive id="game" seed="7" page-keys ${attributes}></fliperama-dive><script>${script}</script>`;
const tools = async (page) =>
  (await page.locator('[part=tools] button').allTextContents()).map((text) => text.trim());

describeInBrowser(
  '<fliperama-dive> under its page’s control',
  ({ open }) => {
    test('assist takes away the buttons, the keys and the method, and keeps the game', async () => {
      const page = await open(tag('players="Ana,Bia" assist="none"'));
      await page.locator('[part~=choices]').waitFor();
      for (const key of '1uh') await page.keyboard.press(key);
      await page.evaluate('game.undo()');
      expect(await page.evaluate('[moves(), heard.error[0].code]')).toEqual([1, 'no-undo']);
      expect(await page.locator('[part~=hint], button:text-is("Open")').count()).toBe(0);
      const levels = { hints: ['Hints'], undo: ['Undo'], some: [], '': ['Hints', 'Undo'] };
      for (const [level, shown] of Object.entries(levels)) {
        await page.evaluate(`game.assist = '${level}', game.updateComplete`);
        expect([await tools(page), await page.evaluate('moves()')]).toEqual([shown, 1]);
      }
      expect(await page.evaluate('heard.error.at(-1).code')).toBe('unknown-assist');
      await page.keyboard.press('u');
      expect(await page.evaluate('moves()')).toBe(0);
    });

    test('a seat of the page’s waits for its code, and undo goes past it', async () => {
      const page = await open(tag('players="Ana,Bia" page-seats="Bia"'));
      await page.locator('[part~=choices]').waitFor();
      await page.keyboard.press('2');
      await page.getByText('Bia is playing').waitFor();
      await page.keyboard.press('1');
      const legal = [{ type: 'search' }, { type: 'pass' }];
      expect(await page.evaluate('[moves(), game.legal, heard.turn]')).toMatchObject([
        1,
        legal,
        [{ name: 'Bia', legal }],
      ]);
      await page.evaluate('game.play(game.legal[1])');
      expect(await page.evaluate('[moves(), game.state.seat]')).toEqual([2, 0]);
      await page.keyboard.press('u');
      expect(await page.evaluate('moves()')).toBe(0);
      await page.evaluate(`game.pageSeats = ['Bea'], game.updateComplete`);
      expect(await page.evaluate('heard.error[0].code')).toBe('unknown-seat');
    });

    test('the page’s bot plays, though it comes late, and its game outlasts a reload', async () => {
      const bots = 'game.bots = { shy: (view, legal) => legal.at(-1) }';
      const page = await open(tag('players="bot:shy,Ana" storage-key="game"', bots));
      await page.getByText('shy bot is playing').waitFor();
      expect(await page.evaluate('game.legal')).toEqual([]);
      await page.getByRole('button', { name: 'Skip ahead' }).click();
      await page.getByRole('button', { name: 'Search' }).click();
      const save = await page.evaluate('game.save()');
      expect(JSON.parse(save).actions).toHaveLength(2);
      await page.reload();
      await page.getByRole('button', { name: 'Keep' }).waitFor();
      expect(await page.evaluate('game.save()')).toBe(save);
      expect(await page.locator('[part~=error]').count()).toBe(0);
      await page.getByRole('button', { name: 'New game' }).click();
      expect(await page.getByLabel('Who plays seat 1').inputValue()).toBe('bot:shy');
    });
  },
  { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' },
);
