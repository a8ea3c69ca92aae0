/** Bots: the built-in ones, your own, and tournaments between them. */
export { playBatch, type Batch, type Tally } from '../tournament/batch.ts';
export type { Standing } from '../tournament/standings.ts';
export { simulate, type Tournament, type TournamentOptions } from '../tournament/tournament.ts';
export type { Bot } from './bot.ts';
export { botFailure, botMove } from './move.ts';
export { builtInBots, checkBots, type OwnBots } from './seating.ts';
