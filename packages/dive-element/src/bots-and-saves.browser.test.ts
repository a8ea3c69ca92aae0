import { DiveRecord, botOf, legalActions } from '@fliperama/dive-core';
import { botMove, builtInBots } from '@fliperama/dive-core/bots';
import { makeSave } from '@fliperama/dive-core/saves';
import { bundle, describeInBrowser } from '@fliperama/testing/browser';
import { readFileSync } from 'node:fs';

const tag = (attributes = '') => `${bundle('dive')}<fliperama-dive ${attributes}></fliperama-dive>`;
const element = (page) => page.locator('fliperama-dive');
const stateOf = (page) => element(page).evaluate((dive) => dive.state);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const stored = (page) => page.evaluate('localStorage.game');
const calm = { reducedMotion: 'reduce' };

/** The library's game, in which people take their first option, up to where `isEnough`. */
function played(options, isEnough = () => false) {
  const record = new DiveRecord(options);
  for (
    let { state } = record;
    state.phase.type !== 'over' && !isEnough(state);
    { state } = record
  ) {
    const isBot = botOf(state.divers[state.seat].name);
    record.play(isBot ? botMove(state) : legalActions(state)[0]);
  }
  return record;
}
const oneTab = { viewport: { width: 1280, height: 720 }, reducedMotion: 'no-preference' };

describeInBrowser(
  '<fliperama-dive> with bots, hints and saves',
  ({ open }) => {
    test('the set-up seats a bot under board rules; its moves are the library’s, and undo goes past them', async () => {
      const page = await open(tag('seed="3"'), calm);
      await button(page, 'Board game').click();
      const labels = await page.getByLabel('Who plays seat 2').locator('option').allTextContents();
      expect(labels.map((label) => label.trim().toLowerCase())).toEqual([
        'person',
        ...builtInBots('board').map((bot) => `${botOf(bot)} bot`),
      ]);
      await page.getByLabel('Who plays seat 2').selectOption('Expert bot');
      await button(page, 'Dive in').click();
      const start = await stateOf(page);
      await page.keyboard.press('1');
      await page.locator('button:focus', { hasText: 'Go deeper' }).waitFor();
      const options = { rules: 'board', players: ['Coral', 'bot:expert'], seed: 3 };
      expect(await stateOf(page)).toEqual(played(options, ({ turn }) => turn === 3).state);
      expect(page.workers().length).toBeGreaterThan(0);
      await page.keyboard.press('h');
      await page.locator('.choices').getByText('Estimates').waitFor();
      await page.keyboard.press('u');
      expect(await stateOf(page)).toEqual(start);
    });

    test('under board rules, a dive’s end stays on show until the players go on', async () => {
      const options = { rules: 'board', players: ['Ana', 'Bia'], air: 1, seed: 3 };
      const record = played(options, ({ dive }) => dive === 2);
      const page = await open(tag('rules="board" players="Ana,Bia" air="1" seed="3"'), calm);
      const scene = () => page.locator('.scene').getAttribute('aria-label');
      await element(page).evaluate((dive) => dive.focus());
      for (let press = 0; press < record.actions.length + 3; press++)
        await page.keyboard.press('1');
      expect(await stateOf(page)).toEqual(record.state);
      expect(await page.locator('h2:focus').textContent()).toBe('Dive 1 is over');
      expect(await scene()).toMatch(/^Dive 1\/3. Air 0\/1/);
      expect(await page.locator('.crew .drowned').count()).toBe(2);
      expect(await page.locator('.log').textContent()).not.toContain('Dive 2');
      await button(page, 'Next dive').click();
      expect(await scene()).toMatch(/^Dive 2\/3. Air 1\/1/);
      expect(await page.getByRole('status').textContent()).toMatch(/^Dive 2 begins/);
    });

    test('removal ends the worker and stops the bots, who go on when it is back', async () => {
      const page = await open(tag('seed="3" air="5" players="bot:careful,bot:greedy"'), calm);
      const dive = await element(page).elementHandle();
      await page.waitForFunction((dive) => dive.state.turn > 1, dive);
      const closed = Promise.all(
        page.workers().map((it) => new Promise((end) => it.on('close', end))),
      );
      const turn = await dive.evaluate((dive) => (dive.remove(), dive.state.turn));
      await closed;
      expect(await dive.evaluate((dive) => (document.body.append(dive), dive.state.turn))).toBe(
        turn,
      );
      await button(page, 'Skip ahead').click();
      await button(page, 'Play again').waitFor();
      const players = ['bot:careful', 'bot:greedy'];
      expect(await stateOf(page)).toEqual(played({ seed: 3, air: 5, players }).state);
    });

    test('a reload resumes; damaged storage is reported, and kept until the player discards it', async () => {
      const page = await open(tag('players="Ana" storage-key="game"'), calm);
      await page.getByRole('button', { name: 'Search' }).click();
      const before = await stateOf(page);
      const text = await stored(page);
      await page.reload();
      expect(await stateOf(page)).toEqual(before);

      const newer = text.replace('"version": 1', '"version": 9');
      await page.evaluate((text) => localStorage.setItem('game', text), newer);
      await page.reload();
      expect(await page.getByRole('alert').textContent()).toMatch(/game, line 3.*format 9/);
      await page.getByRole('button', { name: 'Search' }).click();
      expect(await stored(page)).toBe(newer);
      await button(page, 'Discard it').click();
      expect(await stored(page)).toBe(await element(page).evaluate((dive) => dive.save()));
    });

    test('a save is opened, stepped through and downloaded; one with a bot from a file is refused', async () => {
      const record = played({ rules: 'board', players: ['Ana', 'Bia', 'Caio'], seed: 5 });
      const page = await open(tag(), { ...calm, viewport: { width: 320, height: 720 } });
      const choose = async (name, text) => {
        const [chooser] = await Promise.all([
          page.waitForEvent('filechooser'),
          button(page, name).click(),
        ]);
        await chooser.setFiles({
          name: 'g.json',
          mimeType: 'text/plain',
          buffer: Buffer.from(text),
        });
      };
      await choose('Open a saved game', makeSave(record));
      await button(page, 'Replay').click();
      await page.keyboard.press('End');
      await button(page, 'Previous').click();
      const length = record.steps.length + 2;
      expect(await page.locator('label').textContent()).toBe(`Step ${length - 1} of ${length}`);
      expect(await page.locator('.scene').getAttribute('aria-label')).toMatch(
        /Dive 3\/3.*level \d\+\d/,
      );

      await choose('Open', makeSave(new DiveRecord({ players: ['bot:./mine.mjs'] })));
      expect(await page.getByRole('alert').textContent()).toMatch(/g\.json.*is not a bot/);
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        button(page, 'Save').click(),
      ]);
      expect(readFileSync(await file.path(), 'utf8')).toBe(makeSave(record));
    });
  },
  oneTab,
);
