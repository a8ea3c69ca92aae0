/** Saved games: one JSON format for the terminal and the page. */
export { makeSave } from './make.ts';
export { parseSave } from './parse.ts';
