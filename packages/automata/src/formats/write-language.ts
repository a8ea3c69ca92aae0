/** Writes a language of any kind in any format. */
import { draftOfLanguage, toMachine, type Language } from '../languages/language.ts';
import type { Format, WriteOptions } from './table.ts';

/** The file of a language. An expression becomes its NFA, unless the format can hold it. */
export function writeLanguage(
  language: Language,
  format: Format,
  options: WriteOptions = {},
): string {
  const own =
    language.kind === 'regex' && format.writeExpression?.(language.expression, language.alphabet);
  if (own) return own;
  const machine = toMachine(language);
  // A table is far smaller than its draft.
  return format.write(
    'automaton' in machine ? machine.automaton : draftOfLanguage(machine),
    options,
  );
}
