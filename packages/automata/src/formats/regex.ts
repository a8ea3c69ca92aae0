/** Writes any acceptor as a regular expression, in a text that reads back as a file or after `re:`. */
import { FliperamaError } from '@fliperama/common';
import type { Automaton } from '../automaton/automaton.ts';
import type { Draft } from '../automaton/draft.ts';
import { writeExpression, type Expression } from '../expression/expression.ts';
import { languageOf, makeLanguage, toExpression } from '../languages/index.ts';
import { fileProblem as problem } from '../problems.ts';
import { isExpression } from './expression-file.ts';

/** A zero makes a file binary, and UTF-8 has no bytes for half of a surrogate pair. */
const NOT_TEXT = /[\0\p{Cs}]/u;

/** An expression on a line. It is bracketed if it could be taken for prose, JSON or XML. */
export function writeExpressionFile(expression: Expression): string {
  const text = writeExpression(expression);
  const [unwritable] = NOT_TEXT.exec(text) ?? [];
  if (unwritable) throw new FliperamaError(problem('unwritable-text', unwritable));
  const plain = isExpression(text) && !/^([{[<]|re:)/.test(text);
  return `${plain ? text : isExpression(`(${text})`) ? `(${text})` : `re:${text}`}\n`;
}

/** The expression that state elimination gives. */
export function writeRegex(machine: Automaton | Draft): string {
  const language = 'table' in machine ? languageOf(machine) : makeLanguage(machine);
  return writeExpressionFile(toExpression(language).expression);
}
