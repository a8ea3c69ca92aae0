/** What Fliperama's own views need. It may change in any release. */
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
export { FULL_TRAIL, faceUp, worth } from './game/treasure.ts';
export { compareDivers } from './turn/end-game.ts';
export { destination } from './turn/swim.ts';
export { ROLLS } from './solver/position.ts';
export { badges, isAirLow, readingTime, scoreSum } from './words/marks.ts';
export { parseRequest } from './words/requests.ts';
export { howToPlay, tableWords } from './words/table.ts';
export { terminalWords } from './words/terminal.ts';
