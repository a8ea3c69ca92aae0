/** Bots: the built-in ones, your own, and tournaments between them. */
export type { Standing } from '../tournament/standings.ts';
export { simulate, type Tournament, type TournamentOptions } from '../tournament/tournament.ts';
export type { Bot } from './bot.ts';
export { botMove } from './move.ts';
export { builtInBots, type OwnBots } from './seating.ts';
