import { botMove } from '../bots/index.ts';
import { DiveRecord } from '../index.ts';
import { lastMomentOfDive } from './record.ts';

test.each([1, 2, 3, 4])(
  'the last moment of each dive agrees with what follows (seed %d)',
  (seed) => {
    const players = ['bot:careful', 'bot:greedy', 'bot:random'];
    const record = new DiveRecord({ rules: 'board', players, seed });
    while (record.state.phase.type !== 'over') record.play(botMove(record.state));

    const dives = record.steps.flatMap(({ state: next }, index) => {
      const end = lastMomentOfDive(record, index);
      if (!end) return [];
      expect(end.events.at(-1)).toMatchObject({ type: 'dive-ended', dive: end.state.dive });
      for (const [seat, { status, hauls, score }] of end.state.divers.entries()) {
        expect(next.divers[seat]).toMatchObject({ hauls, score });
        expect(status).toBe(hauls.at(-1) ? 'aboard' : 'drowned');
      }
      return end.state.dive;
    });
    expect(dives).toEqual([1, 2]);
  },
);
