/** Saved games: one JSON format for the terminal and the page. */
export { parseSave } from './save.ts';
export { makeSave } from './write.ts';
