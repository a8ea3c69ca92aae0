/** Armies and hordes from CSV or JSON, as people and spreadsheets save them. */
export { MAX_ROSTER_BYTES, parseArmy, parseHorde, type RosterSource } from './parse.ts';
