/** What Fliperama's own views need. It may change in any release. */
export { botFailure } from './bots/move.ts';
export { checkBots } from './bots/seating.ts';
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
export { DEFAULT_NAMES, checkNames, parsePlayers } from './game/seats.ts';
export { MIN_DIVERS, checkRules } from './game/setup.ts';
export { DIVES, RULES, diverAt } from './game/state.ts';
export { FULL_TRAIL, worth } from './game/treasure.ts';
export { MAX_SAVE_BYTES } from './saves/format.ts';
export { ROLLS } from './solver/position.ts';
export { isSolvable } from './solver/view-of.ts';
export { playBatch, type Batch, type Tally } from './tournament/batch.ts';
export { simulateOn } from './tournament/tournament.ts';
export { compareDivers } from './turn/end-game.ts';
export { lastMomentOfDive, momentsOf } from './turn/last-moment.ts';
export { destination } from './turn/swim.ts';
export { words, type DiveWords } from './words/catalogue.ts';
export {
  coachWords,
  decisionText,
  hintText,
  percentText,
  pointsText,
  positionText,
  sumText,
} from './words/coach.ts';
export { badges, isAirLow, readingTime, scoreSum } from './words/marks.ts';
export { botName, diverName, diverNames } from './words/names.ts';
export { reportWords } from './words/reports.ts';
export { parseRequest } from './words/requests.ts';
export { howToPlay, tableWords } from './words/table.ts';
export { terminalWords } from './words/terminal.ts';
