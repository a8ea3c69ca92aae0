import { langs } from '@fliperama/common';
import { Elf } from './units/elf.ts';
import { elfKinds } from './units/kinds.ts';
import { kindWords, strategyWords } from './words/index.ts';

class FrostElf extends Elf {
  kind = 'frost';
  afterShot() {}
}

// The entry stands in its table before the rest of the package loads, as one in the source would.
const load = async () => {
  elfKinds.frost = { ...elfKinds.green, Class: FrostElf };
  kindWords.en.frost = { label: 'frost', heading: 'Frost elves', rule: 'Cold.' };
  kindWords['pt-BR'].frost = { label: 'gélido', spellings: ['gélida'] };
  return {
    ...(await import('./index.ts')),
    ...(await import('./internal.ts')),
    ...(await import('./explain/index.ts')),
    ...(await import('./roster/index.ts')),
    ...(await import('./roster/formats.ts')),
    ...(await import('./roster/csv.ts')),
    ...(await import('./strategies/strategy.ts')),
    ...(await import('./testing/armies.ts')),
  };
};

test('a new kind of elf is read, written, offered in errors, explained and drawn as itself', async () => {
  const { parseArmy, writeArmy, drawnAs, howToPlay, thrownBy } = await load();
  const { army, columns } = parseArmy('nome;tipo\nA;Elfa Gélida\nB;frost elf');
  expect(army.elves.map(drawnAs)).toEqual(['frost', 'frost']);
  expect(writeArmy(army, { columns })).toContain('B;gélido;');
  expect(howToPlay.en).toContainEqual(['Frost elves', 'Cold.']);
  expect(thrownBy(() => parseArmy('name,kind\nA,orc\nB,')).problems).toMatchObject([
    { message: expect.stringContaining('green, night, or frost.') },
    { translations: { 'pt-BR': 'Falta o tipo. Escreva verde, noturno ou gélido.' } },
  ]);
});

test('a new strategy is found, compared, labelled, explained and offered in errors', async () => {
  const game = await load();
  const plan = ({ elves }) => ({ order: elves.slice(0, 1) });
  game.builtIns.push({ name: 'solo', create: () => game.builtIn({ name: 'solo', plan }) });
  for (const lang of langs) strategyWords[lang].solo = { label: 'Solo', rule: 'One shoots.' };

  const army = game.armyOf('gn', game.strategyFor('solo', {}));
  const trials = game.compare(army, game.Horde.of(2));
  expect(game.explainComparison(trials, 'en').join()).toContain('Solo: the fewest arrows spent');
  expect(game.explainWave(army.attack(game.Horde.of(2)), 'en')).toBe('One shoots.');
  expect(game.thrownBy(() => game.strategyFor('x', {})).message).toContain('alternating, solo.');
});

test('a new format is told by its ending, written, and known by its content', async () => {
  const game = await load();
  game.rosterFormats.psv = {
    looksLike: /^name\|/,
    open: (text, layout) => game.openCsv(text.replaceAll('|', ','), layout),
    write: ({ titles, rows, cellsOf }) =>
      [titles, ...rows.map(cellsOf)].map((cells) => `${cells.join('|')}\n`),
  };
  const text = game.writeHorde(game.sampleHorde(), { format: game.formatOfFile('left.PSV') });
  expect(text).toContain('Flint|50\n');
  expect(game.parseHorde(text).horde).toEqual(game.sampleHorde());
  expect(game.rosterEndings()).toContain('.psv');
});
