/** Armies and hordes from CSV or JSON, as people and spreadsheets save them, and back again. */
export type { RosterColumns } from './columns.ts';
export { parseArmy, parseHorde } from './parse.ts';
export type { RosterSource } from './formats.ts';
export { writeArmy, writeHorde, type RosterFormat } from './write.ts';
