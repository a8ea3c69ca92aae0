/** Reads a file that holds just a regular expression, and checks one that lies inside a file. */
import { problemsOf, type Place, type Problem } from '@fliperama/common';
import { placeFinder } from '@fliperama/common/json';
import type { FileDraft } from '../automaton/draft.ts';
import { checkExpressionSize } from '../expression/expression.ts';
import { parseExpression } from '../expression/parse.ts';

const PREFIX = /^\s*re:/;

/** Whether a text starts with `re:`, or is one line that has an operator and is not prose. */
export function isExpression(text: string): boolean {
  if (PREFIX.test(text)) return true;
  const line = text.trim();
  return /[+|∪*∗^(λεϵ∅]/.test(line) && !/[\r\n]|->|→|\p{L}{2}[.,:]?\s+[\p{L}\d({]/u.test(line);
}

/** The draft of an expression, which may follow `re:`. Its fault, if any, is placed in `text`. */
export function parseExpressionDraft(text: string): FileDraft {
  const start = PREFIX.exec(text)?.[0].length ?? 0;
  // A space at the end is a symbol if a backslash comes first.
  const end = text.trimEnd().length + Number(text.trimEnd().endsWith('\\'));
  const expression = text.slice(start, Math.max(start, end));
  const placeAt = placeFinder(text);
  return checkedDraft(expression, 'regex', (offset) => placeAt(start + offset));
}

/** The draft of an expression, with its fault. `placeAt` finds one of its offsets in the file. */
export function checkedDraft(
  expression: string,
  format: string,
  placeAt: (offset: number) => Place,
): FileDraft {
  checkExpressionSize(expression.length);
  let problems: Problem[] = [];
  try {
    parseExpression(expression);
  } catch (error) {
    problems = problemsOf(error).map((it) => ({ ...it, ...placeAt(offsetOf(expression, it)) }));
  }
  return { name: '', starts: [], states: [], transitions: [], expression, format, problems };
}

function offsetOf(text: string, { line = 1, column = 1 }: Place): number {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const before = [...(lines[line - 1] ?? '')].slice(0, column - 1);
  return [...lines.slice(0, line - 1), ...before].join('').length;
}
