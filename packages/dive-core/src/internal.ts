/** What Fliperama's own views need. It may change in any release. */
export { botFailure } from './bots/move.ts';
export { checkBots } from './bots/seating.ts';
export { ASSISTS, checkAssist, parseAssist, type Assist } from './game/assist.ts';
export {
  DEFAULT_AIR,
  FLOOR,
  MAX_AIR,
  MAX_DIVERS,
  ZONES,
  ZONE_DEPTHS,
  valuesIn,
  zoneAt,
  zoneOf,
} from './game/sea.ts';
export { DEFAULT_NAMES, checkNames, isBotsTurn, parsePlayers } from './game/seats.ts';
export { MIN_DIVERS, checkRules } from './game/setup.ts';
export { DIVES, RULES, diverAt } from './game/state.ts';
export { FULL_TRAIL, worth } from './game/treasure.ts';
export { MAX_SAVE_BYTES } from './saves/format.ts';
export { ROLLS } from './solver/position.ts';
export { isSolvable } from './solver/position.ts';
export { playBatch, type Batch, type Tally } from './tournament/batch.ts';
export { simulateOn } from './tournament/tournament.ts';
export { compareDivers } from './turn/end-dive.ts';
export { lastMomentOfDive, momentsOf } from './game/record.ts';
export { destination } from './turn/swim.ts';
export { coachWords, gameWords, type DiveWords } from './words/index.ts';
export {
  decisionText,
  hintText,
  percentText,
  pointsText,
  positionText,
  sumText,
} from './text/coach.ts';
export { badges, isAirLow, readingTime, scoreSum } from './text/marks.ts';
export { botName, diverName, diverNames } from './text/names.ts';
