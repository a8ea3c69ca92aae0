/** What the ghost lab does to a draft: edit it, undo, store it and put it in a link. */
export * from './edits.ts';
export { fitToView } from './fit.ts';
export { foreignSymbols, type ForeignSymbol } from './foreign.ts';
export { abandon, historyOf, record, redo, undo, type History } from './history.ts';
export { makeLinkCode, parseLinkCode } from './link.ts';
export { freePlace } from './placing.ts';
export {
  makeStoredWork,
  parseStoredWork,
  type EarlierWork,
  type StoredWork,
  type Work,
} from './stored.ts';
