/** A regular expression as a tree, and as text. */
import { FliperamaError } from '@fliperama/common';
import { isWord } from '../automaton/automaton.ts';
import { expressionProblem as problem } from '../problems.ts';

/** A regular expression. `empty` is ε, the empty word, and `nothing` is ∅, the empty language. */
export type Expression =
  | { readonly type: 'empty' | 'nothing' }
  | { readonly type: 'symbol'; readonly symbol: string }
  | { readonly type: 'union' | 'concatenation'; readonly parts: readonly Expression[] }
  | { readonly type: 'star' | 'plus' | 'optional'; readonly inner: Expression }
  | { readonly type: 'power'; readonly inner: Expression; readonly times: number };

/** The most characters that an expression may have. */
export const MAX_EXPRESSION_LENGTH = 100_000;

/** How deep its tree may be. Functions over it recurse, and the call stack has an end. */
const MAX_DEPTH = 1000;

/** Refuses an expression that is past a limit, and names it. */
export function checkExpressionSize(length: number, depth = 0): void {
  if (length > MAX_EXPRESSION_LENGTH)
    throw new FliperamaError(problem('expression-too-long', MAX_EXPRESSION_LENGTH));
  if (depth > MAX_DEPTH) throw new FliperamaError(problem('expression-too-deep', MAX_DEPTH));
}

/** The symbols in an expression, in the order in which they come. */
export function symbolsOf(expression: Expression, found = new Set<string>()): Set<string> {
  if ('symbol' in expression) found.add(expression.symbol);
  if ('inner' in expression) symbolsOf(expression.inner, found);
  if ('parts' in expression) for (const part of expression.parts) symbolsOf(part, found);
  return found;
}

/** The characters that are not symbols, unless a backslash comes first. */
const SPECIAL = /[\s+|∪*∗?^()λεϵ!∅\\"]/u;

/** A symbol as an expression holds it: `a`, `\+` or `"right"`. */
export function writeSymbol(symbol: string): string {
  if (isWord(symbol)) return `"${symbol.replace(/["\\]/g, '\\$&')}"`;
  return SPECIAL.test(symbol) ? `\\${symbol}` : symbol;
}

/**
 * The text that `parseExpression` reads back, with the fewest brackets.
 * With `plain`, `^+`, `?` and `^3` are written out, since JFLAP lacks them.
 */
export function writeExpression(expression: Expression, { plain = false } = {}): string {
  const text = write(plain ? withoutShorthand(expression) : expression);
  checkExpressionSize(text.length);
  return text;
}

const SUFFIXES = { star: '*', plus: '^+', optional: '?' };

function write(expression: Expression): string {
  switch (expression.type) {
    case 'empty':
      return 'ε';
    case 'nothing':
      return '∅';
    case 'symbol':
      return writeSymbol(expression.symbol);
    case 'union':
    case 'concatenation':
      return writeParts(expression.parts, expression.type === 'union');
    default: {
      const inner = write(expression.inner);
      const suffix = 'times' in expression ? `^${expression.times}` : SUFFIXES[expression.type];
      return ('parts' in expression.inner ? `(${inner})` : inner) + suffix;
    }
  }
}

function writeParts(parts: readonly Expression[], union: boolean): string {
  let text = '';
  let previous = '';
  for (const part of parts) {
    const next = !union && part.type === 'union' ? `(${write(part)})` : write(part);
    // Without the space, a digit would join the exponent before it.
    const gap = /^\d/.test(next) && /\^\d+$/.test(previous) ? ' ' : '';
    text += (union && text ? '+' : gap) + next;
    previous = next;
    checkExpressionSize(text.length);
  }
  return text;
}

function withoutShorthand(expression: Expression): Expression {
  if ('parts' in expression)
    return { ...expression, parts: expression.parts.map(withoutShorthand) };
  if (!('inner' in expression)) return expression;
  const inner = withoutShorthand(expression.inner);
  const star: Expression = { type: 'star', inner };
  if (expression.type === 'plus') return { type: 'concatenation', parts: [inner, star] };
  if (expression.type === 'optional') return { type: 'union', parts: [inner, { type: 'empty' }] };
  if (expression.type !== 'power') return star;
  if (expression.times === 0) return { type: 'empty' };
  return { type: 'concatenation', parts: new Array<Expression>(expression.times).fill(inner) };
}
