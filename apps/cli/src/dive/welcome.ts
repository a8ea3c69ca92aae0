/** What is asked before a game and after it. An answer of `undefined` means that the input ended. */
import { describeProblem, problemsOf } from '@fliperama/common';
import { DEFAULT_NAMES, MAX_DIVERS, checkNames } from '@fliperama/dive-core/internal';
import { words } from '@fliperama/dive-core/words';
import type { Context } from '../shell/context.ts';
import { plain } from '../shell/plain.ts';
import type { Lines } from './lines.ts';
import { SEA_WIDTH, drawSurface } from './sea.ts';
import { fill, ruleLines } from './text.ts';

/** The width that text may take. */
export function textWidth(): number {
  return Math.min(process.stdout.columns || 80, 100) - 1;
}

/** Why an answer was refused, for a person. */
export function reasonFor(error: unknown, { lang }: Context): string {
  return plain(
    problemsOf(error)
      .map((problem) => describeProblem(problem, lang))
      .join(' '),
  );
}

/** Greets, offers the rules, and asks who is playing. */
export async function welcome(
  context: Context,
  lines: Lines,
  air: number,
): Promise<readonly string[] | undefined> {
  const { colors, lang, print } = context;
  const say = words[lang];
  if (textWidth() >= SEA_WIDTH)
    print(['', ...drawSurface(say.title.toUpperCase(), colors)].join('\n'));
  print(['', ...fill(say.tagline.split(' '), textWidth()), ''].join('\n'));
  const wantsRules = await confirm(context, lines, say.offerRules, false);
  if (wantsRules === undefined) return undefined;
  if (wantsRules) print(['', ...ruleLines(air, context, textWidth()), ''].join('\n'));

  const count = await ask(context, lines, `${say.howMany} (1–${MAX_DIVERS}) [1]`, (answer) => {
    const number = /^\d*$/.test(answer) ? Number(answer || 1) : 0;
    if (number < 1 || number > MAX_DIVERS) throw new Error(say.sayCount(MAX_DIVERS));
    return number;
  });
  let names: readonly string[] | undefined = count === undefined ? undefined : [];
  while (names && names.length < (count ?? 0)) {
    const taken: readonly string[] = names;
    const offer = DEFAULT_NAMES.find((name) => !taken.includes(name)) ?? '';
    const question = `${say.nameOf(taken.length + 1)} [${offer}]:`;
    names = await ask(context, lines, question, (answer) =>
      checkNames([...taken, answer || offer]),
    );
  }
  return names;
}

/** Asks for yes or no, in either language. Enter alone means `fallback`. */
export function confirm(
  context: Context,
  lines: Lines,
  question: string,
  fallback: boolean,
): Promise<boolean | undefined> {
  const { yesOrNo, sayYesOrNo } = words[context.lang];
  const [yes, no] = yesOrNo;
  const hint = fallback ? `${yes.toUpperCase()}/${no}` : `${yes}/${no.toUpperCase()}`;
  return ask(context, lines, `${question} [${hint}]`, (answer) => {
    if (/^(y|yes|s|sim)$/i.test(answer)) return true;
    if (/^(n|no|n[aã]o|q)$/i.test(answer)) return false;
    if (answer) throw new Error(sayYesOrNo);
    return fallback;
  });
}

async function ask<Value>(
  context: Context,
  lines: Lines,
  question: string,
  read: (answer: string) => Value,
): Promise<Value | undefined> {
  for (;;) {
    const answer = await lines.next(`${question} `);
    if (answer === undefined) return undefined;
    try {
      return read(answer);
    } catch (error) {
      context.print(context.colors.red(reasonFor(error, context)));
    }
  }
}
