/** Replays: games kept as files that play again exactly, in a page or a terminal. */
export { parseReplay } from './parse.ts';
export { playReplay, recordSimulation, type ReplayResult } from './play.ts';
export type { Replay } from './replay.ts';
export { writeReplay } from './write.ts';
