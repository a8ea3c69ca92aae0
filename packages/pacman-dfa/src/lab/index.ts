/** What the ghost lab does to a draft: edit it, undo, store it and put it in a link. */
export { foreignSymbols, type ForeignSymbol } from './foreign.ts';
