import fc from 'fast-check';
import { DiveRecord, botOf } from '../index.ts';
import { anyOptions, playOut } from '../testing/games.ts';

test('undo goes back to a person’s last choice, and the same moves meet the same luck', () => {
  fc.assert(
    fc.property(anyOptions('classic', 'board'), fc.nat(80), (options, length) => {
      const record = playOut(options, length + 1);
      const steps = [...record.steps];
      const actions = [...record.actions];
      record.undo();
      const undone = steps.slice(record.actions.length, -1);
      const people = undone.map(({ state }) => !botOf(state.divers[state.seat].name));
      expect(people.lastIndexOf(true)).toBe(0);
      for (const action of actions.slice(record.actions.length)) record.play(action);
      expect(record.steps.slice(-undone.length)).toEqual(steps.slice(-undone.length));
    }),
  );
});

test('bots’ moves alone cannot be undone, and an illegal action leaves no trace', () => {
  const record = new DiveRecord({ players: ['bot:careful', 'Ana'] });
  record.play({ type: 'pass' });
  expect(() => record.play({ type: 'keep' })).toThrow('not one of the options');
  record.undo();
  expect([record.canUndo, record.actions, record.steps.length]).toEqual([
    false,
    [{ type: 'pass' }],
    2,
  ]);
});
