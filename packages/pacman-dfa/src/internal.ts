/** What our own views and tools need beyond the public API. None of it is promised to stay. */
export { parseJsonDraft } from './automaton/json.ts';
export { moves, signals } from './automaton/vocabulary.ts';
export { digestOf } from './game/digest.ts';
export { playFrame } from './game/frame.ts';
export { Game } from './game/game.ts';
export { setUp, type Setup } from './game/setup.ts';
export { lastFrame, resultOf } from './game/simulate.ts';
export { snapshotOf } from './game/snapshot.ts';
export { fruits } from './game/tuning.ts';
export { DOT, ENERGIZER, boardOf } from './maze/board.ts';
export { directions } from './maze/direction.ts';
export { pointOf } from './maze/maze.ts';
export { captionRow } from './words/caption.ts';
export * from './lab/index.ts';
export { carries } from './diagram/diagram.ts';
export { tableOf, type TransitionTable } from './diagram/table.ts';
export { lineY, showMoves, showSymbol } from './diagram/text.ts';
