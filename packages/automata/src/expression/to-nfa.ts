/** Turns a regular expression into an NFA. */
import { checkSize } from '../automaton/limits.ts';
import { EMPTY, newState, type Nfa } from '../automaton/nfa.ts';
import { MAX_EXPRESSION_LENGTH, type Expression } from './expression.ts';

/** Stands for the accepting state, which gets the last number. */
const END = -1;

/** What one arrow costs, in cells of a table. */
const CELLS_PER_ARROW = 5;

/**
 * Thompson's construction with fewer empty moves: each part is laid between two given states,
 * and adds no arrow into the first or out of the second, so that choices can share them.
 */
export function nfaOfExpression(whole: Expression, alphabet: readonly string[]): Nfa {
  const columns = new Map(alphabet.map((symbol, at) => [symbol, at]));
  const arrows: { symbol: number; to: number }[][] = [[]];
  let parts = 0;

  function addState(): number {
    // Only powers make more states than the longest expression has characters.
    if (arrows.length > MAX_EXPRESSION_LENGTH) checkSize(arrows.length, 0);
    return arrows.push([]) - 1;
  }
  function link(from: number, to: number, symbol = EMPTY): void {
    if (from !== to || symbol !== EMPTY) arrows[from]?.push({ symbol, to });
  }
  function chain(
    count: number,
    partAt: (at: number) => Expression,
    from: number,
    to: number,
  ): void {
    if (count === 0) link(from, to);
    for (let at = 0; at < count; at++) {
      const next = at === count - 1 ? to : addState();
      lay(partAt(at), from, next);
      from = next;
    }
  }
  function lay(expression: Expression, from: number, to: number): void {
    checkSize(0, 0, ++parts * CELLS_PER_ARROW);
    switch (expression.type) {
      case 'nothing':
        return;
      case 'empty':
        return link(from, to);
      case 'symbol':
        return link(from, to, columns.get(expression.symbol));
      case 'union':
        return expression.parts.forEach((part) => lay(part, from, to));
      case 'concatenation':
        return chain(expression.parts.length, (at) => expression.parts[at] as Expression, from, to);
      case 'power':
        return chain(expression.times, () => expression.inner, from, to);
      case 'optional':
        link(from, to);
        return lay(expression.inner, from, to);
      default: {
        const first = addState();
        const last = expression.type === 'star' ? first : addState();
        link(from, first);
        lay(expression.inner, first, last);
        link(last, first);
        link(last, to);
      }
    }
  }

  lay(whole, 0, END);
  const end = arrows.push([]) - 1;
  for (const row of arrows) for (const arrow of row) if (arrow.to === END) arrow.to = end;
  const states = arrows.map((_, at) => newState(`q${at}`, at === end));
  return { states, start: 0, alphabet, arrows };
}
