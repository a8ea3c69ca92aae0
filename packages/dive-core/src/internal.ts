/** What Fliperama's own views need. It may change in any release. */
export {
  DEFAULT_AIR,
  FLOOR,
  MAX_AIR,
  MAX_DIVERS,
  ZONES,
  ZONE_DEPTHS,
  valuesIn,
  worth,
  zoneAt,
  zoneOf,
} from './game/sea.ts';
export { DEFAULT_NAMES, checkNames, parsePlayers } from './game/setup.ts';
export { diverAt } from './game/state.ts';
export { badges, isAirLow } from './words/marks.ts';
