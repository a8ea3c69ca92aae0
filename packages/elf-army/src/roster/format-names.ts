/** The names of a roster's formats, for views that offer them before any reader is loaded. */

/** A format's name, which is also its files' ending. It is spelled out because it is public. */
export type FormatName = 'csv' | 'json';

/** The formats' names, in the order in which lists show them. */
export function formatNames(): FormatName[] {
  return ['csv', 'json'];
}
