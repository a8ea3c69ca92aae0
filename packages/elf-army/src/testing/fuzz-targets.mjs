/** Rosters and challenges. One that is read must save as the same thing, and fight. */
import { langs } from '@fliperama/common';
import { writeChallenge } from '@fliperama/common/records';
import { Horde, campaign, sampleArmy } from '@fliperama/elf-army';
import {
  parseMissionChallenge,
  verdictOf,
  writeMissionChallenge,
} from '@fliperama/elf-army/missions';
import { parseArmy, parseHorde, writeArmy, writeHorde } from '@fliperama/elf-army/roster';
import { assertSame, checkProblems, defineTarget, mutate } from '@fliperama/testing/fuzz';
import assert from 'node:assert/strict';

const armies = [
  'name,kind,life,arrows,experience,count\nIvy,green,100,20,0,1\n"Luna, a ""Bela""",night,90.25,,3,2\n',
  'sep=;\r\nExército\r\n\r\nNome;Tipo;Vida;Flechas\r\nJoão;Elfo Verde;1.234,5;7\r\nLua;noturno;;\r\n',
  '[{"name":"Ivy","kind":"green","arrows":20,"count":3},{"name":"Luna","kind":"night","life":90.25}]',
];
const hordes = [
  'name,life,count\nGimli,110,2\n"Borin\nthe Old",45.125,\n',
  'nome\tvida\nJoão\t90,25\nBia\t0\n',
  'name\nGimli\nBorin\n',
  '[{"name":"Gimli","life":110,"count":2},{"nome":"Borin","vida":"5"}]',
];

/** Damages a code's content, a part at a time, and sometimes the code itself. @param {import('@fliperama/common').Random} random */
function damagedChallenge(random) {
  const code = writeChallenge('elves', {
    mission: random.pick(['1', '4', '9', '12', 'daily', '13', '__proto__', 4, null]),
    day: random.pick([undefined, undefined, undefined, undefined, '2026-12-28', '2026-02-30', 7]),
    plan: Array.from({ length: random.int(0, 5) }, () =>
      random.pick([0, 1, 2, 3, 4, 4, 2, 5, '1']),
    ),
  });
  return random.chance(0.3) ? mutate(code, random) : Buffer.from(code);
}

/** @type {import('@fliperama/elf-army/roster').RosterFormat[]} */
const formats = [{ format: 'json' }, ...langs.map((lang) => ({ lang }))];

/** A `count` can ask for so many units that using them would crowd out the other cases. */
const MOST_USED = 300;

/** @type {(army: import('@fliperama/elf-army').Army, horde: Horde) => void} */
function fight(army, horde) {
  const { totals } = campaign(army, horde, { waves: 3 });
  const lives = [...army.elves, ...horde.dwarves].map(({ life }) => life);
  assert.ok([...Object.values(totals), ...lives].every(Number.isFinite));
}

/** The elf army's targets. */
export const targets = [
  defineTarget({
    name: 'army',
    damaged: (random) => mutate(random.pick(armies), random),
    read: (source) => parseArmy(source),
    use({ army, warnings }) {
      checkProblems(warnings);
      if (army.elves.length > MOST_USED) return;
      for (const format of formats) {
        assertSame(parseArmy(Buffer.from(writeArmy(army, format))).army.elves, army.elves);
      }
      fight(army, Horde.of(3));
    },
  }),
  defineTarget({
    name: 'horde',
    damaged: (random) => mutate(random.pick(hordes), random),
    read: (source) => parseHorde(source),
    use({ horde, warnings }) {
      checkProblems(warnings);
      if (horde.dwarves.length > MOST_USED) return;
      for (const format of formats) {
        assertSame(parseHorde(Buffer.from(writeHorde(horde, format))).horde, horde);
      }
      fight(sampleArmy(), horde);
    },
  }),
  defineTarget({
    name: 'mission',
    damaged: damagedChallenge,
    read: (source) => parseMissionChallenge(source),
    use({ mission, battle }) {
      const again = parseMissionChallenge(writeMissionChallenge(mission, battle.plan));
      assertSame(again.battle.totals, battle.totals);
      assert.ok(verdictOf(mission, battle).score >= 0);
    },
  }),
];
