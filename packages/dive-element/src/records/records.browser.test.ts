import { axeViolations, bundle, describeInBrowser } from '@fliperama/testing/browser';

const tag = (attributes) => `${bundle('dive')}<fliperama-dive ${attributes}></fliperama-dive>`;
const calm = { reducedMotion: 'reduce' };
const element = (page) => page.locator('fliperama-dive');
const saveOf = (page) => element(page).evaluate((dive) => dive.save());
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Takes the first find from this depth on, and goes home. */
const finish = (page, depth) =>
  element(page).evaluate(async (dive, depth) => {
    while (dive.legal.length > 0) {
      const [diver] = dive.state.divers;
      const wants = diver.cargo.length === 0 && diver.depth >= depth;
      const types = wants ? ['search', 'keep'] : ['back', 'pass', 'leave'];
      dive.play(dive.legal.find(({ type }) => types.includes(type)));
      await dive.updateComplete;
    }
    return dive.state.divers[0].score;
  }, depth);

describeInBrowser('the dive’s daily, challenges and records', ({ open }) => {
  test('the daily has one try across reloads, and leaves the stored game alone', async () => {
    const prepare = (page) => page.context().clock.setSystemTime(new Date(2026, 11, 25, 12));
    const page = await open(tag('players="Ana" seed="7" storage-key="game"'), { ...calm, prepare });
    await button(page, 'Pass').click();
    const own = await saveOf(page);
    await button(page, 'Daily dive').click();
    await page.getByText('One try').waitFor();
    expect(await page.getByRole('button', { name: /Hints|Undo|New game/ }).count()).toBe(0);
    await element(page).evaluate((dive) => dive.play({ type: 'search' }));
    await page.getByText('keep this treasure').first().waitFor();
    const halfway = await saveOf(page);

    await page.reload();
    await button(page, 'Daily dive').click();
    await page.getByText('One try').waitFor();
    await page.getByText('keep this treasure').first().waitFor();
    expect(await saveOf(page)).toBe(halfway);
    await finish(page, 9);
    expect(await page.locator('textarea').inputValue()).toMatch(/% of best play\n.*1-day streak$/s);
    expect(await page.getByRole('button', { name: /Play again|Challenge/ }).count()).toBe(0);
    expect(await page.locator('.side textarea').count()).toBe(1);
    expect(await axeViolations(page, 'fliperama-dive')).toEqual([]);

    await button(page, 'Leave').click();
    await button(page, 'Hints').waitFor();
    expect([await saveOf(page), await page.evaluate('localStorage.game')]).toEqual([own, own]);
  });

  test('a finished game is a record to watch, and a challenge that a friend can beat', async () => {
    const page = await open(tag('players="Ana" air="12" seed="7" storage-key="game"'), calm);
    await button(page, 'Pass').click();
    await button(page, 'Undo').click();
    const score = await finish(page, 9);
    await button(page, 'Challenge a friend').click();
    const message = await page.locator('textarea').inputValue();
    expect(message).toContain(`${score} points (with help)`);
    await button(page, 'Records').click();
    await page.getByText(`${score} points (with help)`).waitFor();
    await button(page, 'Watch').click();
    await page.getByText('Step 1 of').waitFor();

    const friend = await open(tag(`challenge="${message.split('\n').at(-1)}"`), calm);
    await friend.getByText(`Ana scored ${score} points (with help)`).waitFor();
    await button(friend, 'Pass').waitFor();
    const better = await finish(friend, 17);
    await friend.getByText(`You beat Ana, ${better} to ${score}!`).waitFor();
    expect(await friend.getByRole('heading', { name: /wins/ }).count()).toBe(0);
    expect(await friend.locator('textarea').inputValue()).not.toContain('with help');
    await button(friend, 'Watch their game').click();
    await button(friend, 'Close').click();
    await friend.getByRole('heading', { name: /Ana wins/ }).waitFor();
    await button(friend, 'Play these dice').click();
    await button(friend, 'Pass').waitFor();
    await finish(friend, 9);
    await button(friend, 'Try again').click();
    await button(friend, 'Pass').waitFor();
    await finish(friend, 17);
    expect(await friend.locator('textarea').inputValue()).toContain('with help');
    await element(friend).evaluate((dive) => (dive.challenge = 'nonsense'));
    await friend.locator('[part=error]').waitFor();
    await button(friend, 'Leave').click();
    await button(friend, 'Dive in').waitFor();
  });
});
