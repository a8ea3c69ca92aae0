/** Dive saves and challenges. A save that opens must save again, be told, be reviewed and play on. */
import { Random, langs } from '@fliperama/common';
import { writeChallenge } from '@fliperama/common/records';
import { DiveRecord, botOf, legalActions } from '@fliperama/dive-core';
import { checkBots } from '@fliperama/dive-core/internal';
import {
  acceptChallenge,
  parseDiveChallenge,
  targetText,
  writeDiveChallenge,
} from '@fliperama/dive-core/internal/records';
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

const challenge = {
  rules: 'classic',
  players: ['Ana'],
  air: 5,
  seed: 7,
  moves: '01001010101',
  helped: false,
};

/** A code is compressed, so its content is what gets damaged. @type {(random: Random) => unknown} */
function damagedContent(random) {
  const text = new TextDecoder().decode(Buffer.from(mutate(JSON.stringify(challenge), random)));
  try {
    return JSON.parse(text);
  } catch {
    return { ...challenge, seed: random.int(0, 9), moves: text.replace(/\D/g, '').slice(2) };
  }
}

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
      playOn(record, 20);
      record.undo();
      for (const lang of langs) {
        const told = narrate(record.events, record.state, lang).map(({ text }) => text);
        assert.doesNotMatch([...told, headline(record.state, lang)].join(), /undefined|NaN/);
      }
    },
  }),
  defineTarget({
    name: 'dive-challenge',
    damaged: (random) => writeChallenge('dive', damagedContent(random)),
    read: parseDiveChallenge,
    use(challenge) {
      const again = parseDiveChallenge(writeDiveChallenge(challenge));
      assertSame(again.record.actions, challenge.record.actions);
      playOn(new DiveRecord(acceptChallenge(challenge)), 5);
      for (const lang of langs) assert.match(targetText(challenge, lang), /\d/);
    },
  }),
];
