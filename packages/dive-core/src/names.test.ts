import { Random } from '@fliperama/common';
import { checkBots } from './bots/seating.ts';
import { DiveRecord, legalActions } from './index.ts';
import { makeSave, parseSave } from './saves/index.ts';
import { narrate } from './text/index.ts';

const NAMES = ['__proto__', 'constructor', 'toString', 'prototype', 'hasOwnProperty'];

test.each(['classic', 'board'])(
  "JavaScript's own names are ordinary divers under %s rules",
  (rules) => {
    const told = (players) => {
      const record = new DiveRecord({ players, rules, seed: 3 });
      const random = new Random(1);
      while (record.state.phase.type !== 'over')
        record.play(random.pick(legalActions(record.state)));
      const { events, state } = parseSave(makeSave(record));
      return JSON.stringify(narrate(events, state, 'en'));
    };
    const plain = told(NAMES.map((_, seat) => `Diver${seat}`));
    expect(told(NAMES)).toBe(plain.replace(/Diver(\d)/g, (_, seat) => NAMES[seat]));
  },
);

test.each(NAMES)('bot:%s is no bot', (name) => {
  expect(() => checkBots([`bot:${name}`])).toThrow(
    expect.objectContaining({ code: 'unknown-bot' }),
  );
});
