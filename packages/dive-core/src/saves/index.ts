/** Saved games: one JSON format for the terminal and the page. */
export { makeSave, parseSave } from './save.ts';
