/** The pieces of Markdown that the reference pages are made of. */

/** @param {string} text */
export const code = (text) => `\`${text}\``;

/**
 * A table, or nothing if it has no rows.
 * @param {string[]} headings
 * @param {string[][]} rows
 */
export function table(headings, rows) {
  if (rows.length === 0) return '';
  /** @param {string} text */
  const cell = (text) => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');
  const lines = [headings, headings.map(() => '-'), ...rows];
  return lines.map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');
}

/**
 * Blocks with a blank line between them. Empty ones are left out.
 * @param {string[]} parts
 */
export const blocks = (parts) => parts.filter(Boolean).join('\n\n');
