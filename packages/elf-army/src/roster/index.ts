/** Armies and hordes from CSV or JSON, as people and spreadsheets save them, and back again. */
export { parseArmy, parseHorde } from './parse.ts';
export { MAX_ROSTER_BYTES, type RosterSource } from './source.ts';
export { writeArmy, writeHorde, type RosterFormat } from './write.ts';
