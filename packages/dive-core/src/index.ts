/** The dive: start a game, list what may be done, and do it. */
export { legalActions, type DiveAction } from './game/actions.ts';
export type { DiveEvent } from './game/events.ts';
export type { Script } from './game/luck.ts';
export { startDive, type DiveOptions } from './game/setup.ts';
export { publicView, type Diver, type DiveState, type DiveView, type Phase } from './game/state.ts';
export type { Step } from './turn/draft.ts';
export { play } from './turn/turn.ts';
