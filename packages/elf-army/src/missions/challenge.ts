/** A battle as a challenge code: which mission it was, and its orders. The score comes from playing them. */
import { FliperamaError, type Source } from '@fliperama/common';
import { parseChallenge, writeChallenge } from '@fliperama/common/records';
import * as v from 'valibot';
import { playPlan, type Battle } from './battle.ts';
import { GAME, dailyMission } from './daily.ts';
import { findMission, startMission, type Mission } from './missions.ts';
import { orders, type Order } from './orders.ts';
import { problem } from './words/index.ts';

/** More than any mission allows. */
const MAX_ORDERS = 20;

/** Somebody's battle of a mission. */
export interface Challenge {
  readonly mission: Mission;
  readonly battle: Battle;
}

/** The code of a battle. Each order is written as its place in `orders`. */
export function writeMissionChallenge({ id, day }: Mission, plan: readonly Order[]): string {
  return writeChallenge(GAME, { mission: id, day, plan: plan.map((it) => orders.indexOf(it)) });
}

/** Reads the finished battle in a link, message or file, by playing its orders again. */
export function parseMissionChallenge(source: Source): Challenge {
  const challenge = replayCode(source);
  if (challenge.battle.end) return challenge;
  throw new FliperamaError(problem('unfinished-challenge'));
}

/** Plays a code's orders again, whether or not they end the battle. */
export function replayCode(source: Source): Challenge {
  const place = v.picklist([...orders.keys()]);
  const schema = v.strictObject({
    mission: v.string(),
    day: v.optional(v.string()),
    plan: v.pipe(v.array(place), v.maxLength(MAX_ORDERS)),
  });
  const { mission: id, day = '', plan } = parseChallenge(GAME, source, schema);
  const mission = id === 'daily' ? dailyMission(day) : findMission(id);
  const battle = playPlan(
    startMission(mission),
    plan.map((each) => orders[each] as Order),
  );
  if (battle.plan.length < plan.length) {
    throw new FliperamaError(problem('orders-past-end', battle.plan.length));
  }
  return { mission, battle };
}
