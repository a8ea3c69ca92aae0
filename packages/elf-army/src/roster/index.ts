/** Armies and hordes from CSV or JSON, as people and spreadsheets save them, and back again. */
export { MAX_ROSTER_BYTES, parseArmy, parseHorde, type RosterSource } from './parse.ts';
export { writeArmy, writeHorde, type RosterFormat } from './write.ts';
