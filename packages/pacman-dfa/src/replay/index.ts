/** Replays: games kept as files that play again exactly, in a page or a terminal. */
export { replayMismatch } from './mismatch.ts';
export { parseReplay } from './parse.ts';
export { playReplay, recordSimulation, type ReplayResult } from './play.ts';
export type { KeyPress, Replay } from './replay.ts';
export { MAX_REPLAY_BYTES } from './schema.ts';
export { writeReplay } from './write.ts';
