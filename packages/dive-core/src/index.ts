/** The dive: start a game, list what may be done, and do it. */
export { legalActions, type DiveAction } from './game/actions.ts';
export type { DiveEvent } from './game/events.ts';
export { DiveRecord } from './game/record.ts';
export { botOf } from './game/seats.ts';
export { startDive, stateFromView, type DiveOptions } from './game/setup.ts';
export {
  publicView,
  type Diver,
  type DiveState,
  type DiveView,
  type Phase,
  type Rules,
  type Script,
} from './game/state.ts';
export type { Item, Stack } from './game/treasure.ts';
export type { Step } from './turn/draft.ts';
export { play } from './turn/turn.ts';
