/** Questions that are asked again until the answer is good. `undefined` means that the input ended. */
import { describeProblem, problemsOf } from '@fliperama/common';
import { terminalWords } from '@fliperama/dive-core/internal';
import type { Context } from '../shell/context.ts';
import { plain } from '../shell/plain.ts';
import type { Lines } from './lines.ts';

/** Why an answer was refused, for a person. */
export function reasonFor(error: unknown, { lang }: Context): string {
  return plain(
    problemsOf(error)
      .map((problem) => describeProblem(problem, lang))
      .join(' '),
  );
}

/** A yes-or-no question with its keys. The capital one is what Enter alone means. */
export function withKeys(question: string, fallback: boolean, { lang }: Context): string {
  const [yes, no] = terminalWords[lang].yesOrNo;
  return `${question} [${fallback ? `${yes.toUpperCase()}/${no}` : `${yes}/${no.toUpperCase()}`}]`;
}

/** Reads yes or no, in either language, and throws at anything else. */
export function readYesOrNo(answer: string, fallback: boolean, { lang }: Context): boolean {
  if (/^(y|yes|s|sim)$/i.test(answer)) return true;
  if (/^(n|no|n[aã]o|q)$/i.test(answer)) return false;
  if (answer) throw new Error(terminalWords[lang].sayYesOrNo);
  return fallback;
}

/** Asks for yes or no, in either language. Enter alone means `fallback`. */
export function confirm(
  context: Context,
  lines: Lines,
  question: string,
  fallback: boolean,
): Promise<boolean | undefined> {
  return ask(context, lines, withKeys(question, fallback, context), (answer) =>
    readYesOrNo(answer, fallback, context),
  );
}

/** Asks until `read` takes an answer. What it throws is shown as the reason. */
export async function ask<Value>(
  context: Context,
  lines: Lines,
  question: string,
  read: (answer: string) => Value | Promise<Value>,
): Promise<Value | undefined> {
  for (;;) {
    const answer = await lines.next(`${question} `);
    if (answer === undefined) return undefined;
    try {
      return await read(answer);
    } catch (error) {
      context.print(context.colors.red(reasonFor(error, context)));
    }
  }
}
