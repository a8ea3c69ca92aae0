/** The terminal's size. */

/** Its columns and rows now. A pipe has none, and counts as 80 by 24. */
export function terminalSize(): { columns: number; rows: number } {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}
