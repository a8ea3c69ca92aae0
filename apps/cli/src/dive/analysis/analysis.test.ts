import { DiveRecord } from '@fliperama/dive-core';
import { makeSave } from '@fliperama/dive-core/saves';
import { fliperama, folderWith } from '@fliperama/testing/cli';

describe('dive solve', () => {
  test('gives the value of the start', () => {
    const { json } = fliperama('dive solve --air 5 --json');
    expect(json.expectedScore).toBeCloseTo(5.723893202, 9);
    expect(json.survival).toBeCloseTo(0.8997, 4);
    expect(json.actions).toMatchObject([{ action: 'down', best: true }]);
  });

  test('explains a choice', () => {
    const { stdout } = fliperama('dive solve --air 2 --depth 3 --cargo 5,7');
    expect(stdout).toMatch(/Turn back +4\.00 +33\.3% +✓ best/);
    expect(stdout).toMatch(/6 +0 +12\.00 +100% +aboard/);
  });

  test.each([
    ['--cargo 5,x', '--cargo'],
    ['--depth 3 --cargo 1,2,3,4,5', 'at most 4'],
    ['--depth 3 --returning', 'always holds a treasure'],
    ['--air 61', '1 to 60'],
  ])('refuses %s', (flags, reason) => {
    const { status, stderr } = fliperama(`dive solve ${flags}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
  });
});

describe('dive review', () => {
  const solo = new DiveRecord({ air: 10, script: { dice: [1, 1], finds: [0] } });
  for (const type of ['search', 'keep']) solo.play({ type });
  const cwd = folderWith({
    'solo.json': makeSave(solo),
    'pair.json': makeSave(new DiveRecord({ players: ['Ana', 'Bia'] })),
  });

  test('lists each decision against the best', () => {
    const { json } = fliperama('dive review solo.json --json', { cwd });
    expect(json.decisions).toMatchObject([
      { chosen: 'search', best: 'search', loss: 0 },
      { chosen: 'keep', best: 'leave', loss: json.mistakes },
    ]);
    const { stdout } = fliperama('dive review solo.json --lang pt-BR', { cwd });
    expect(stdout).toMatch(/Guardar +Deixar +\d,\d\d[^]*não acabou[^]*Esperado agora/);
  });

  test('refuses a game with company', () => {
    const { status, json } = fliperama('dive review pair.json --json', { cwd });
    expect([status, json.error.code]).toEqual([1, 'not-reviewable']);
  });
});
