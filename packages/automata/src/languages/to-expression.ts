/** From a language of any kind to a regular expression. */
import { Elimination } from '../expression/eliminate.ts';
import { parseExpression } from '../expression/parse.ts';
import { nfaOf, type Language } from './language.ts';

/** A language given by an expression. */
export type ExpressionLanguage = Extract<Language, { kind: 'regex' }>;

/** State elimination, simplified. It uses only union, concatenation and star. An expression stays. */
export function toExpression(language: Language): ExpressionLanguage {
  if (language.kind === 'regex') return language;
  const elimination = new Elimination(nfaOf(language));
  for (const state of elimination.order()) elimination.eliminate(state);
  const { name, alphabet } = language;
  return { kind: 'regex', name, alphabet, expression: parseExpression(elimination.text) };
}
