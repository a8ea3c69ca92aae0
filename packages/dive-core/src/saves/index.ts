/** Saved games: one JSON format for the terminal and the page. */
export { MAX_SAVE_BYTES } from './format.ts';
export { makeSave } from './make.ts';
export { parseSave } from './parse.ts';
