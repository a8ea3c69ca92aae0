/** JFLAP's regular expressions: `+`, `*`, brackets and `!`. Any other character is a symbol. */
import type { Place } from '@fliperama/common';
import { placeFinder } from '@fliperama/common/json';
import type { FileDraft } from '../../automaton/draft.ts';
import {
  checkExpressionSize,
  symbolsOf,
  writeExpression,
  writeSymbol,
  type Expression,
} from '../../expression/expression.ts';
import { jflapProblem as problem } from '../../problems.ts';
import { checkedDraft } from '../expression-file.ts';
import { fileOf } from '../writing.ts';
import { unwrap } from './labels.ts';
import { NOT_XML } from './xml.ts';

/** `λ` and `ε` are how JFLAP shows `!`, and `ø` is what it writes for the empty language. */
const SIGN = /[+*()!λεϵ∅ø]/;
/** Symbols to JFLAP, which their author may have meant otherwise. */
const DOUBTFUL = /[ |∪?^[]/;

/** The draft of an expression in the element at `offset`, in the textbook's notation. */
export function readJflapExpression(
  xml: string,
  { text, offset }: { text: string; offset: number },
  declared: readonly string[] = [],
): FileDraft {
  const written = unwrap(text);
  checkExpressionSize(written.length);
  const placeInFile = placeFinder(xml);
  // An expression with entities is not in the file as it reads, so the place is its element's.
  const start = xml.indexOf(written, xml.indexOf('>', offset));
  const placeAt = (at: number): Place => placeInFile(start < 0 ? offset : start + at);

  let expression = '';
  const origins: number[] = [];
  for (const { 0: character, index } of written.matchAll(/./gsu)) {
    expression += SIGN.test(character) ? character.replace('ø', '∅') : writeSymbol(character);
    while (origins.length < expression.length) origins.push(index);
  }
  const doubts = [...new Set(written)].filter((character) => DOUBTFUL.test(character));
  const warnings = doubts.map((symbol) =>
    problem('literal-sign', symbol, { ...placeAt(written.indexOf(symbol)), symbol }),
  );
  const draft = { ...checkedDraft(expression, 'jff', (at) => placeAt(origins[at] ?? 0)), warnings };
  if (declared.length === 0) return draft;
  const symbols = [...new Set([...declared, ...written])].filter((it) => !SIGN.test(it));
  return { ...draft, alphabet: symbols.sort() };
}

/** The `re` file of an expression, unless it has something that JFLAP's notation lacks. */
export function writeJflapExpression(
  expression: Expression,
  alphabet: readonly string[],
): string | undefined {
  const unfit = (symbol: string): boolean =>
    symbol.length > 1 || SIGN.test(symbol) || /\s/.test(symbol) || NOT_XML.test(symbol);
  const text = writeExpression(expression, { plain: true }).replace(/\\(.)/g, '$1');
  if (alphabet.some(unfit) || text.includes('∅')) return undefined;
  const escape = (it: string): string => it.replace(/[&<>]/g, (c) => `&#${c.charCodeAt(0)};`);
  // JFLAP takes a "!" only where it is concatenated with nothing.
  const signed = text.replace(/(?<=^|[(+])λ(?=$|[)+])/g, '!').replaceAll('λ', '(!)');
  const used = symbolsOf(expression);
  return fileOf([
    '<?xml version="1.0" encoding="UTF-8" standalone="no"?>\n<structure>\n\t<type>re</type>',
    `\t<expression>${escape(signed)}</expression>`,
    ...alphabet.filter((it) => !used.has(it)).map((it) => `\t<symbol>${escape(it)}</symbol>`),
    '</structure>',
  ]);
}
