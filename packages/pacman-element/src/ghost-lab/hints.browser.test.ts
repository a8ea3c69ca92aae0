import { builtInMaze, parseAutomaton } from '@fliperama/pacman-dfa';
import { champions, parFor } from '@fliperama/pacman-dfa/champions';
import { blindSpots, gradeGhost } from '@fliperama/pacman-dfa/judge';
import { writeJson } from '@fliperama/pacman-dfa/formats';
import { lessonGhost } from '@fliperama/pacman-dfa/exercises';
import { axeViolations, describeInBrowser } from '@fliperama/testing/browser';
import { RING, button, show, tag, until } from './testing/page.ts';

const picture = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());

describeInBrowser('hints in <fliperama-ghost-lab>', ({ open }) => {
  test('the rules’ choices are marked and counted, until the ghost changes', async () => {
    const page = await show(open, tag('lang="en"'));
    const english = await picture(page);
    await page.evaluate(`lab.lang = 'pt-BR'`);
    await button(page, 'Pontos cegos').waitFor();
    expect(await picture(page)).not.toEqual(english);
    await page.evaluate(`lab.lang = 'en'; lab.play()`);

    const marks = page.locator('.tape').getByRole('img', { name: 'The rules chose: Up' });
    await marks.first().waitFor();
    await page.evaluate('lab.pause()');
    const share = page.locator('.forks b');
    expect(await share.innerText()).toMatch(/so far: [1-9] of \d+ \(\d+%\)/);
    const marked = await picture(page);
    await page.getByLabel('Who chose').uncheck();
    expect([await marks.count(), await share.count()]).toEqual([0, 0]);
    expect(await picture(page)).not.toEqual(marked);
    await page.getByLabel('Who chose').check();
    await button(page, 'Up').click();
    expect(await share.innerText()).toBe('');
    await page.getByLabel('Rewind').press('Home');
    expect(await marks.count()).toBe(0);
  });

  test('a page opens a champion by its name', async () => {
    const page = await show(open, tag('maze="full" src="champion-both-4"'));
    await button(page, 'Blind spots').click();
    await page.getByText('No blind spots').waitFor();
    expect(await page.locator('[part~=error]').count()).toBe(0);
  });

  test('par stands beside the figures on the full maze alone, and a champion matches it', async () => {
    const page = await show(open, tag('maze="full"'));
    const { blindSpots, catchRate } = parFor(2);
    const pars = page.locator('.par');
    await button(page, 'Blind spots').click();
    await button(page, 'Catch rate').click();
    await page.getByText('the rules chose its way at 56% of the forks').waitFor();
    expect(await pars.allInnerTexts()).toEqual(
      [blindSpots, `${+(100 * catchRate).toFixed(1)}%`].map(
        (par) => `Par, the best known with 2 states: ${par}.`,
      ),
    );
    const { name } = champions.find((it) => it.states <= 2 && it.blindSpots === blindSpots);
    await page.getByLabel('Start from…').selectOption(name);
    await page.locator('.spots').getByText('You match it!').waitFor();
    await page.evaluate(`lab.maze = ${JSON.stringify(RING)}; lab.noHints = true`);
    await page.getByText('No blind spots').waitFor();
    expect([await pars.count(), await page.locator(`[value=${name}]`).count()]).toEqual([0, 0]);
  });

  test('a suggestion does what it says, can be undone, and goes with its ghost', async () => {
    const page = await show(open, tag('maze="compact"'));
    const maze = builtInMaze('compact');
    const figuresOf = (ghost) => [
      String(blindSpots(ghost, maze).safeTiles.length),
      `${gradeGhost(ghost, { maze }).catches / 2}%`,
    ];
    const drawn = () => page.evaluate('lab.draft');
    const suggest = () => button(page, 'Suggest one edit').click();
    const card = page.locator('.suggestion');
    const opening = await drawn();

    await suggest();
    await card.getByText(/\d+ of \d+ tried/).waitFor();
    await button(page, 'Cancel').click();
    await until(page, 'threads.size === 0');
    await suggest();
    await button(page, 'Up').click();
    await card.getByText('Which single change').waitFor();
    await button(page, 'Undo').click();

    await suggest();
    await button(page, 'Apply').waitFor({ timeout: 60_000 });
    expect(await axeViolations(page)).toEqual([]);
    const column = (at) => card.locator(`tr:not(:first-child) > :nth-child(${at})`).allInnerTexts();
    const promised = [await column(2), await column(3)];
    expect(await drawn()).toEqual(opening);
    await button(page, 'Apply').dblclick();
    const edited = parseAutomaton(writeJson(await drawn(), 'ghost'));
    expect(promised).toEqual([lessonGhost('starter'), edited].map(figuresOf));
    expect(await card.getByRole('table').count()).toBe(0);
    await button(page, 'Undo it').click();
    expect(await drawn()).toEqual(opening);

    await page.evaluate(`lab.maze = ${JSON.stringify(RING)}; lab.updateComplete`);
    await until(page, 'lab.snapshot.dots.length === 45');
    await suggest();
    await card.getByText('No single edit helps').waitFor();
    await page.getByLabel('Start from…').selectOption('empty');
    await card.getByText('Mend the problems').waitFor();
    await page.evaluate(`lab.setAttribute('no-hints', '')`);
    await card.waitFor({ state: 'detached' });
  }, 90_000);
});
