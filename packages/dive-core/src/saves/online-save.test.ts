import { Random } from '@fliperama/common';
import { legalActions } from '../index.ts';
import { replayGame } from '../online/replay.ts';
import { playOut } from '../testing/games.ts';
import { drawsOf } from './format.ts';
import { makeSave, parseSave } from './index.ts';

test.each(['classic', 'board'])(
  'a table’s %s save can be undone, resumed and played another way',
  (rules) => {
    for (let seed = 1; seed <= 10; seed++) {
      const { state, actions, events } = playOut({ rules, players: ['Ana', 'Bia'], seed });
      let record = parseSave(makeSave(replayGame(state, actions, drawsOf(events))));
      while (record.actions.length > 2) record.undo();

      const sameWay = parseSave(makeSave(record));
      for (const action of actions.slice(2)) sameWay.play(action);
      expect(sameWay.events).toEqual(events);

      record = parseSave(makeSave(record));
      const random = new Random(seed + 100);
      while (record.state.phase.type !== 'over')
        record.play(random.pick(legalActions(record.state)));
      expect(parseSave(makeSave(record)).events).toEqual(record.events);
    }
  },
);
