import { readAutomaton } from '@fliperama/pacman-dfa/formats';
import { describeInBrowser } from '@fliperama/testing/browser';
import { readFile } from 'node:fs/promises';
import { FOREIGN, arrows, button, drop, names, script, show, tag, until } from './testing/page.ts';

/** From the ghost's start there is one way up and one way down, and Pac-Man is far from both. */
const FORK = `%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
%..............................%
%.%%%%%%%%%%%%%%%%%%%%%%%%%%%%.%
%.G%%%%%%%%%%%%%%%%%%%%%%%%%%%P%
%.%%%%%%%%%%%%%%%%%%%%%%%%%%%%.%
%..............................%
%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%`;

const node = (page, name) =>
  page.getByRole('button', { name: new RegExp(`^${name},`) }).and(page.locator('.node'));
const middle = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

describeInBrowser('editing in <fliperama-ghost-lab>', ({ open }) => {
  test('a dropped file, then an edit, changes the ghost in the running game', async () => {
    const page = await show(open, tag('', script(FORK)), { reducedMotion: 'no-preference' });
    const wayAtTheFork = async () => {
      await button(page, 'Restart').click();
      const turned = await until(page, 'lab.snapshot.ghosts[0].tile.y - 3');
      return (await turned.jsonValue()) < 0 ? 'up' : 'down';
    };
    await drop(page, 'mine.jff', FOREIGN);
    await page.getByText('2 problems').waitFor();
    expect(await page.evaluate('lab.snapshot.ghosts[0].name')).toBe('starter');

    await button(page, 'Use these symbols').click();
    expect(await arrows(page)).toEqual(['Esquerda right Direita', 'Direita left Esquerda']);
    expect(await wayAtTheFork()).toBe('up');

    await node(page, 'Direita').click();
    await button(page, 'Down').click();
    await page.getByLabel('Name', { exact: true }).fill('<b>diver');
    await until(page, `lab.snapshot.ghosts[0].state === '<b>diver'`);
    expect(await page.evaluate('heard.start.length')).toBe(2);
    await page.locator('.node.lit').getByText('<b>diver').last().waitFor();
    expect(await wayAtTheFork()).toBe('down');

    for (const format of ['JSON', '.jff']) {
      const saving = page.waitForEvent('download');
      await button(page, `Download ${format}`).click();
      const saved = readAutomaton(await readFile(await (await saving).path()));
      expect(saved.states[1]).toMatchObject({ name: '<b>diver', moves: ['right', 'down'] });
    }
    for (let step = 0; step < 4; step++) await button(page, 'Undo').click();
    expect(await names(page)).toEqual(['go-left', 'go-right']);
  });

  test('the keyboard alone edits, sees problems as it types, and never loses its place', async () => {
    const page = await show(open);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await button(page, 'Add state').press('Enter');
    await page.keyboard.type('go-left');
    await page.getByText('Another state is already named "go-left".').waitFor();
    await page.keyboard.type('ish');
    await press('Tab', 'Tab', 'Space');
    await button(page, 'Add transition').press('Enter');
    await page.keyboard.type('tick');
    expect((await arrows(page)).at(-1)).toBe('go-leftish tick go-left');

    await press('Tab', 'Tab', 'Tab', 'Enter');
    expect(await arrows(page)).toHaveLength(2);
    await press('Control+z');
    expect(await arrows(page)).toHaveLength(3);

    const before = await page.evaluate('lab.draft.states[2]');
    await node(page, 'go-leftish').press('ArrowRight');
    expect(await page.evaluate('lab.draft.states[2]')).toEqual({ ...before, x: before.x + 20 });
    expect(before.moves).toEqual(['up']);
    await press('Delete', 'Control+z', 'Control+Shift+z');
    expect(await names(page)).toEqual(['go-left', 'go-right']);
    expect(await page.evaluate('document.activeElement.id')).toBe('lab');
  });

  test.each(['mouse', 'touch'])('a %s moves a state and pulls out an arrow', async (device) => {
    const page = await show(open, tag(), { hasTouch: device === 'touch' });
    const chrome = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      chrome.send('Input.dispatchTouchEvent', { type, touchPoints });
    const drag = async (from, to) => {
      if (device === 'touch') {
        await touch('touchStart', from);
        await touch('touchMove', to);
        return touch('touchEnd');
      }
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      return page.mouse.up();
    };
    const from = await middle(node(page, 'go-right'));
    await drag(from, { x: from.x - 20, y: from.y + 90 });
    await until(page, 'lab.draft.states[1].y > 240');

    await drag(await middle(page.locator('.handle')), await middle(node(page, 'go-left')));
    await until(page, 'lab.draft.transitions.length === 3');
    expect((await arrows(page)).at(-1)).toBe('go-right up go-left');

    await drag(await middle(page.locator('.handle')), { x: from.x - 60, y: from.y - 110 });
    await until(page, 'lab.draft.states.length === 3');
    expect((await arrows(page)).at(-1)).toBe('go-right down q0');
  });

  test('a state follows the mouse, and a click counts while a message closes above it', async () => {
    const page = await show(open);
    const { x, y } = await middle(node(page, 'go-right'));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y + 80, { steps: 2 });
    expect((await middle(node(page, 'go-right'))).y).toBeGreaterThan(y + 60);
    await page.mouse.up();

    await page.getByLabel('Name', { exact: true }).fill('go-left');
    await page.getByText('Another state is already named').waitFor();
    await button(page, 'Add transition').click({ delay: 50 });
    expect(await arrows(page)).toHaveLength(3);
  });

  test('a taken name changes nothing, and a double click or a held key acts once', async () => {
    const page = await show(open);
    await button(page, 'Add state').dblclick();
    await page.keyboard.type('go-left');
    await button(page, 'Add transition').dblclick({ delay: 30 });
    expect(await names(page)).toEqual(['go-left', 'go-right', 'q0']);
    expect((await arrows(page)).slice(2)).toEqual(['q0 left go-left']);

    await button(page, 'Delete state').dblclick();
    expect(await names(page)).toEqual(['go-left', 'go-right']);
    await button(page, 'Undo').click();
    expect(await arrows(page)).toHaveLength(3);

    await node(page, 'go-left').focus();
    await page.keyboard.down('Delete');
    await page.keyboard.down('Delete');
    expect(await names(page)).toEqual(['go-right', 'q0']);
  });

  test('Undo and Redo take both clicks of a double click', async () => {
    const page = await show(open);
    for (let added = 0; added < 2; added++) await button(page, 'Add state').press('Enter');
    await button(page, 'Undo').dblclick();
    expect(await names(page)).toEqual(['go-left', 'go-right']);
    await button(page, 'Redo').dblclick();
    expect(await names(page)).toEqual(['go-left', 'go-right', 'q0', 'q1']);
  });

  test('the tutorial, with its mistake and its Undo, ends at 76.5%', async () => {
    const page = await show(open);
    const press = async (...labels) => {
      for (const label of labels) await button(page, label).click();
    };
    const pick = (state) => page.getByLabel('State', { exact: true }).selectOption(state);
    const add = async (state, move) => {
      await press('Add state');
      await page.keyboard.type(state);
      await press(move);
    };
    const link = async (from, symbol, to) => {
      await pick(from);
      await press('Add transition');
      await page.getByLabel('Symbol of transition').last().selectOption(symbol);
      await page.getByLabel('Target of transition').last().selectOption(to);
    };
    const copy = (row) => `Copy transition ${row} to every state`;

    await page.getByLabel('Start from…').selectOption('empty');
    await add('west', 'Left');
    await add('east', 'Right');
    await link('west', 'right', 'east');
    await link('east', 'left', 'west');
    await link('east', 'left', 'east');
    await page.getByText('1 problem to mend').waitFor();
    await press('Undo');
    expect(await arrows(page)).toEqual(['west right east', 'east left west']);

    await add('north', 'Up');
    await add('south', 'Down');
    await link('west', 'up', 'north');
    await link('west', 'down', 'south');
    await press(copy(1), copy(2), copy(3));
    await pick('east');
    await press(copy(1));
    const seconds = { north: 'Left Right', west: 'Down Up', south: 'Right Left', east: 'Up Down' };
    for (const [state, moves] of Object.entries(seconds)) {
      await pick(state);
      await press(...moves.split(' '));
    }
    await press('Catch rate');
    await page.getByText('Catches him in 76.5% of 200 games.').waitFor();
  });

  test('an exercise is checked against its goal', async () => {
    const page = await show(open);
    await page.getByLabel('Start from…').selectOption('exercise-1');
    await page.getByLabel('Ghost’s name').fill('ana');
    await page.getByText('Keep “exercise-1” in the ghost’s name').waitFor();
    await page.getByLabel('Ghost’s name').fill('exercise-1-ana');
    await page.reload();
    await page.getByText('Not yet: after').waitFor();
    for (const row of [1, 2, 3])
      await button(page, `Copy transition ${row} to every state`).click();
    await page.getByLabel('State', { exact: true }).selectOption('hunt-up');
    await button(page, 'Add transition').click();
    await button(page, 'Copy transition 3 to every state').click();
    await page.getByText('Solved!').waitFor();
  });

  test('a large machine is a table, whose rows lead to the editor', async () => {
    const page = await show(open);
    const row = (at) => [`s${at}`, { on: { tick: `s${(at + 1) % 61}` } }];
    const states = Object.fromEntries(Array.from({ length: 61 }, (_, at) => row(at)));
    await drop(page, 'big.json', JSON.stringify({ format: 1, start: 's0', states }));
    await button(page, 's3').click();
    expect(await page.getByLabel('Target of transition 1').inputValue()).toBe('s4');
    expect(await page.locator('.node').count()).toBe(0);
  });
});
