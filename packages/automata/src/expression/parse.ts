/** Reads a regular expression as the textbook writes it. */
import { FliperamaError, type Problem } from '@fliperama/common';
import { expressionProblem as problem } from '../problems.ts';
import { MAX_EXPRESSION_LENGTH, checkExpressionSize, type Expression } from './expression.ts';

/** A part that has been read, and how deep its tree is. */
type Parsed = readonly [expression: Expression, depth: number];

/** The whole expression, or a pair of brackets that is still open. */
interface Group {
  readonly offset: number;
  readonly choices: Parsed[];
  factors: Parsed[];
  /** The last union sign in it. */
  sign?: Token;
}

interface Token {
  readonly text: string;
  readonly offset: number;
}

/** An escaped character, a quoted symbol, an exponent, or any other character but a space. */
const TOKEN = /\\.|"(?:[^"\\]|\\.)+"|\^\s*(?:[+*∗]|\d+|\{\s*(?:[+*∗]|\d+)\s*\})|\S/gsu;

/**
 * Reads `+`, `|` or `∪` as union, `*` as star, `λ`, `ε` or `!` as the empty word and `∅` as the
 * empty language, with `^+`, `?` and `^3`. `\+` is the symbol `+`, and `"right"` is one symbol.
 * A fault is refused with its line, its column and what to write.
 */
export function parseExpression(source: string): Expression {
  checkExpressionSize(source.length);
  const refuse = (fault: Problem, offset: number): never => {
    const lines = source.slice(0, offset).split(/\r\n?|\n/);
    const column = [...(lines.at(-1) as string)].length + 1;
    throw new FliperamaError({ ...fault, line: lines.length, column });
  };
  const tokens = [...source.matchAll(TOKEN)].map((it) => ({ text: it[0], offset: it.index }));
  const plus = tokens.find(({ text }) => text === '+');
  if (plus && tokens.some(({ text }) => text === '|')) refuse(problem('mixed-union'), plus.offset);

  function endChoice(group: Group, next?: Token): void {
    const sign = group.sign ?? next;
    if (group.factors.length === 0) {
      if (!sign) refuse(problem('empty-expression'), group.offset);
      else if (group.sign?.text === '+') refuse(problem('dangling-plus'), sign.offset);
      else refuse(problem('missing-operand', sign.text), sign.offset);
    }
    group.choices.push(join('concatenation', group.factors));
    group.factors = [];
    group.sign = next;
  }

  const outer: Group[] = [];
  let group: Group = { offset: 0, choices: [], factors: [] };
  for (const token of tokens) {
    const { text, offset } = token;
    if (text === '(') {
      outer.push(group);
      group = { offset, choices: [], factors: [] };
    } else if (text === ')') {
      const parent = outer.pop() ?? refuse(problem('unopened-bracket'), offset);
      endChoice(group);
      parent.factors.push(join('union', group.choices));
      group = parent;
    } else if ('+|∪'.includes(text)) {
      endChoice(group, token);
    } else if (text === '^') {
      refuse(problem('bad-exponent', MAX_EXPRESSION_LENGTH), offset);
    } else if (text === '\\' || text === '"') {
      refuse(problem('unfinished-symbol', text), offset);
    } else if (/^[*∗?^]/.test(text)) {
      if (group.factors.length === 0 && group.sign?.text === '+') endChoice(group);
      const [inner, depth] =
        group.factors.pop() ?? refuse(problem('nothing-to-repeat', text), offset);
      const repeated = repeat(inner, text.replace(/[\s^{}]/g, ''));
      if ('times' in repeated && repeated.times > MAX_EXPRESSION_LENGTH)
        refuse(problem('bad-exponent', MAX_EXPRESSION_LENGTH), offset);
      checkExpressionSize(0, depth + 1);
      group.factors.push([repeated, depth + 1]);
    } else {
      group.factors.push([atom(text), 1]);
    }
  }
  if (outer.length > 0) refuse(problem('unclosed-bracket'), group.offset);
  endChoice(group);
  return join('union', group.choices)[0];
}

function atom(text: string): Expression {
  if ('λεϵ!'.includes(text)) return { type: 'empty' };
  if (text === '∅') return { type: 'nothing' };
  const written = text.startsWith('"') ? text.slice(1, -1) : text;
  return { type: 'symbol', symbol: written.replace(/\\(.)/gsu, '$1') };
}

function repeat(inner: Expression, how: string): Expression {
  if (/\d/.test(how)) return { type: 'power', inner, times: Number(how) };
  return { type: how === '+' ? 'plus' : how === '?' ? 'optional' : 'star', inner };
}

function join(type: 'union' | 'concatenation', parts: readonly Parsed[]): Parsed {
  if (parts.length === 1) return parts[0] as Parsed;
  const depth = parts.reduce((deepest, part) => Math.max(deepest, part[1]), 0) + 1;
  checkExpressionSize(0, depth);
  return [{ type, parts: parts.map(([part]) => part) }, depth];
}
