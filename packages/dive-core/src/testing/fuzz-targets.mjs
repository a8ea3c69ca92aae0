/** Dive saves. One that opens must save again, be told, be reviewed and play on. */
import { Random, langs } from '@fliperama/common';
import { DiveRecord, botOf, legalActions } from '@fliperama/dive-core';
import { checkBots } from '@fliperama/dive-core/internal';
import { makeSave, parseSave } from '@fliperama/dive-core/saves';
import { review } from '@fliperama/dive-core/solver';
import { headline, narrate } from '@fliperama/dive-core/words';
import { assertSame, defineTarget, mutate, unlessRefused } from '@fliperama/testing/fuzz';
import assert from 'node:assert/strict';

/** @type {(record: DiveRecord, actions: number) => DiveRecord} */
function playOn(record, actions) {
  const random = new Random(1);
  for (let left = actions; left > 0 && record.state.phase.type !== 'over'; left--) {
    record.play(random.pick(legalActions(record.state)));
  }
  return record;
}

/** @type {import('@fliperama/dive-core').DiveOptions[]} */
const setups = [
  { players: ['Ana'], air: 12 },
  { players: ['Ana', 'bot:careful'], script: { dice: [3, 1, 2], finds: [2] } },
  { players: ['Ana', 'Bia', 'bot:greedy'], rules: 'board', seed: 7 },
];
const saves = setups.flatMap((setup) =>
  [0, 3, 500].map((actions) => makeSave(playOn(new DiveRecord(setup), actions))),
);

/** The dive's targets. */
export const targets = [
  defineTarget({
    name: 'save',
    damaged: (random) => mutate(random.pick(saves), random),
    read: parseSave,
    use(record) {
      assertSame(parseSave(makeSave(record)).steps, record.steps);
      const { rules, divers, tank } = record.state;
      const names = divers.map(({ name }) => name);
      if (names.some(botOf)) unlessRefused(() => checkBots(names, rules));
      // Solving a larger tank takes seconds.
      if (tank <= 12) unlessRefused(() => review(record));
      // A scripted find may not suit the depth at which it comes up, and only playing can tell.
      unlessRefused(() => playOn(record, 20), ['impossible-find']);
      record.undo();
      for (const lang of langs) {
        const told = narrate(record.events, record.state, lang).map(({ text }) => text);
        assert.doesNotMatch([...told, headline(record.state, lang)].join(), /undefined|NaN/);
      }
    },
  }),
];
