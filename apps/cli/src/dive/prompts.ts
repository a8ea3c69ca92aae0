/** Questions that are asked again until the answer is good. `undefined` means that the input ended. */
import { describeProblem, langs, problemsOf, type Lang } from '@fliperama/common';
import type { Context } from '../shell/context.ts';
import { plain } from '../shell/plain.ts';
import type { Lines } from './lines.ts';
import { terminalWords, typedWords } from './words/index.ts';

const REQUESTS = ['quit', 'rules', 'hint', 'undo', 'replay', 'review', 'challenge'] as const;

/** What a line asks of the program rather than of the diver, if anything. */
export function parseRequest(text: string): (typeof REQUESTS)[number] | undefined {
  return REQUESTS.find((request) => means(text, request));
}

function means(text: string, meaning: keyof (typeof typedWords)[Lang]): boolean {
  return langs.some((lang) => typedWords[lang][meaning].includes(text.toLowerCase()));
}

/** Whether a line in a replay asks for the step before. */
export function meansBack(text: string): boolean {
  return means(text.charAt(0), 'back');
}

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

/** Reads yes or no, in any language, and throws at anything else. */
export function readYesOrNo(answer: string, fallback: boolean, { lang }: Context): boolean {
  if (means(answer, 'yes')) return true;
  if (means(answer, 'no')) return false;
  if (answer) throw new Error(terminalWords[lang].sayYesOrNo);
  return fallback;
}

/** Asks for yes or no, in any language. Enter alone means `fallback`. */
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
