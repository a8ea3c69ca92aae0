import { builtInAutomaton, parseMaze } from '@fliperama/pacman-dfa';
import { blindSpots, gradeGhost } from '@fliperama/pacman-dfa/judge';
import { describeInBrowser } from '@fliperama/testing/browser';
import { FOREIGN, RING, button, drop, script, show, tag, until } from './testing/page.ts';

const frame = (page) => page.evaluate('lab.snapshot.frame');
const lit = (page) => page.locator('.node.lit .name').first().textContent();

describeInBrowser('playing in <fliperama-ghost-lab>', ({ open }) => {
  test('steps, and comes to the same moment again after a rewind', async () => {
    const page = await show(open, tag('src="red"'));
    const moment = async () => {
      const tape = await page.locator('.tape').innerText();
      return [await page.evaluate('JSON.stringify(lab.snapshot)'), tape];
    };
    await button(page, 'Forward one frame').evaluate((it) => [1, 2, 3].map(() => it.click()));
    await until(page, 'lab.snapshot.frame === 3');
    await button(page, 'Forward to the next transition').click();
    await page.getByRole('status').getByText('From corner on chase').waitFor();
    const [first, then] = [await frame(page), await moment()];
    expect(then[1]).toContain('chase');

    await button(page, 'Back one second').click();
    expect(await frame(page)).toBe(Math.max(0, first - 60));
    await page.getByLabel('Rewind').press('Home');
    expect(await frame(page)).toBe(0);
    await button(page, 'Forward to the next transition').click();
    await until(page, `lab.snapshot.frame === ${first}`);
    expect(await moment()).toEqual(then);
  });

  test('each step lights one transition, which neither a new name nor another diagram moves', async () => {
    const page = await show(open, tag('src="goal-1"'));
    const step = async () => {
      const from = await lit(page);
      await button(page, 'Forward to the next transition').press('Enter');
      await page.getByRole('status').getByText(`From ${from} on`).waitFor();
      expect(await lit(page)).not.toEqual(from);
      return frame(page);
    };
    const frames = [];
    while (new Set(frames).size === frames.length) frames.push(await step());
    while ((await lit(page)) === 'hunt-left') await step();

    const [state, paused] = [await lit(page), await frame(page)];
    await page.getByLabel('State', { exact: true }).selectOption(state);
    await page.getByLabel('Name', { exact: true }).fill('mine');
    expect(await lit(page)).toEqual('mine');

    await page.getByLabel('Whose diagram').selectOption('2');
    await page.getByText('plays only in the full game').waitFor();
    await button(page, 'Back to my ghost').click();
    expect([await lit(page), await frame(page)]).toEqual(['mine', paused]);

    // Quick presses each count, even while the first is still searching.
    const forward = button(page, 'Forward to the next transition');
    const far = frames.findIndex((at) => at > frames[0]);
    await page.getByLabel('Rewind').press('Home');
    await forward.evaluate((it, times) => Array.from({ length: times }, () => it.click()), far + 1);
    await until(page, `lab.snapshot.frame === ${frames[far]}`);
    expect(await forward.getAttribute('data-repeats')).toBe('');
  });

  test('a renamed state stays lit in a faulty draft, and in the past', async () => {
    const page = await show(open);
    await button(page, 'Forward to the next transition').click();
    await page.getByRole('status').getByText('to go-right').waitFor();
    await button(page, 'Forward one frame').click();
    await page.getByLabel('State', { exact: true }).selectOption('go-right');
    await button(page, 'Forward').click();
    await button(page, 'Add transition').click();
    await page.getByLabel('Symbol of transition 2').selectOption('left');
    await page.getByLabel('Name', { exact: true }).fill('east');
    expect(await lit(page)).toEqual('east');
    await page.getByLabel('Rewind').press('ArrowLeft');
    expect(await lit(page)).toEqual('east');
  });

  test('shows a maze’s warnings', async () => {
    const page = await show(open, tag('', script(RING.replaceAll('.', ' '))));
    expect(await page.getByRole('note').innerText()).toContain('no dots');
  });

  test('slow motion slows the game’s clock', async () => {
    const page = await show(open);
    await page.getByLabel('Speed').selectOption('0.25');
    await page.evaluate(`{
      window.screenTime = 0;
      window.requestAnimationFrame = (tick) => setTimeout(() => screenTime < 2000 && tick((screenTime += 100)));
      window.cancelAnimationFrame = (id) => clearTimeout(id);
      lab.play();
    }`);
    await until(page, 'screenTime === 2000 && lab.snapshot.frame > 20');
    expect(await frame(page)).toBeLessThanOrEqual(30);
  });

  test('the student takes the keys, is caught, and a new round begins', async () => {
    const page = await show(open, tag('', script(RING)), { reducedMotion: 'no-preference' });
    await page.getByRole('application').press('ArrowLeft');
    expect(await page.getByLabel('Autopilot', { exact: true }).isChecked()).toBe(false);
    await until(page, 'heard.end.length === 1 && heard.start.length === 2');
    await page.evaluate('lab.blur()');
    await button(page, 'Play').waitFor();
  });

  test('judges on a worker as the library does, and follows an edit', async () => {
    const page = await show(open, tag('src="red"'));
    const red = builtInAutomaton('red');
    const { safeTiles, tiles } = blindSpots(red);
    await button(page, 'Blind spots').click();
    await page.getByText(`Never caught on ${safeTiles.length} of ${tiles} tiles`).waitFor();
    expect(await page.evaluate('threads.size')).toBe(1);
    await page.getByLabel('Show the loop for').press('ArrowRight');
    const [{ x, y }] = safeTiles;
    await page.getByText(`column ${x}, row ${y}, the ghost repeats a loop`).waitFor();

    await page.evaluate(`lab.maze = ${JSON.stringify(RING)}; lab.ghost = 'blue'`);
    await page.getByText('No blind spots').waitFor();
    await button(page, 'Catch rate').click();
    const { catches } = gradeGhost(builtInAutomaton('blue'), { maze: parseMaze(RING) });
    await page.getByText(`Catches him in ${catches / 2}% of 200 games.`).waitFor();

    await page.getByLabel('Whose diagram').selectOption('0');
    await page.getByText('For your ghost, “blue”: Catches him').waitFor();
    const unmeasured = 'Mend the problems to have this ghost measured.';
    const cards = () => page.locator('.finding:not(.suggestion) > div').allInnerTexts();
    await drop(page, 'other.jff', FOREIGN);
    await page.getByText('the ghost in the maze is “blue”, not this one').waitFor();
    expect(await cards()).toEqual([unmeasured, unmeasured]);
    await page.getByLabel('Start from…').selectOption('empty');
    expect(await cards()).toEqual([unmeasured, unmeasured]);
  });
});
