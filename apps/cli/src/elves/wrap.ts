/** Sentences as indented lines. */

/** Breaks a sentence between words, to fit the terminal. */
export function wrap(text: string, indent = '  '): string[] {
  const width = Math.max(20, Math.min(process.stdout.columns || 80, 100) - 4);
  const lines = text.match(new RegExp(`\\S.{0,${width}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return lines.map((line) => indent + line);
}
