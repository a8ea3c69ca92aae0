/** Problems: what is wrong with an input, where, and how to say it in each language. */
import { inEveryLang, translationsOf } from './catalogue.ts';
import { defaultLang, type Catalogue, type Lang } from './lang.ts';
import { placeWords } from './words/index.ts';

/** Where a problem lies. Lines and columns count from 1. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  readonly state?: string;
  readonly symbol?: string;
}

/** One error or warning. It is plain data, so it can cross to and from a worker. */
export interface Problem extends Place {
  /** Stable across releases and languages. */
  readonly code: string;
  /** In English, without the file, line and column. */
  readonly message: string;
  readonly translations?: Partial<Catalogue<string>>;
}

/** A refusal, with every problem that was found. Its code is that of the first. */
export class FliperamaError extends Error {
  override readonly name: string = 'FliperamaError';
  readonly code: string;
  readonly problems: readonly Problem[];

  constructor(problems: Problem | readonly Problem[]) {
    const all = 'code' in problems ? [problems] : problems;
    const shown = all.slice(0, 20).map((problem) => describeProblem(problem));
    if (all.length > shown.length) shown.push(`... and ${all.length - shown.length} more`);
    super(shown.join('\n'));
    this.code = all[0]?.code ?? 'unexpected';
    this.problems = all;
  }
}

/** One language's message for each problem's code. A function takes the problem's details. */
export type Messages = Record<string, string | ((details: never) => string)>;

/** Makes the problem with a code, from its details if it has any, and its place. */
export type ProblemMaker<Table extends Messages> = <Code extends keyof Table & string>(
  code: Code,
  ...rest: Table[Code] extends (details: infer Details) => string
    ? [details: Details, place?: Place]
    : [place?: Place]
) => Problem;

/**
 * Turns each language's messages, keyed by code, into a typed function that makes problems.
 *
 * @example
 * const problem = defineProblems({
 *   en: { 'no-air': (air: number) => `${air} is too little` },
 *   'pt-BR': { 'no-air': (air: number) => `${air} é pouco` },
 * });
 * throw new FliperamaError(problem('no-air', 0, { line: 3 }));
 */
export function defineProblems<Table extends Messages>(
  messages: Catalogue<Table>,
): ProblemMaker<Table> {
  return (code, ...rest) => {
    const place = rest[typeof messages[defaultLang][code] === 'string' ? 0 : 1] as
      Place | undefined;
    const said = inEveryLang((lang) => {
      const word = messages[lang][code] as Messages[string];
      return typeof word === 'string' ? word : word(rest[0] as never);
    });
    return { code, message: said[defaultLang], ...place, translations: translationsOf(said) };
  };
}

/** A problem as one line for a person: `army.csv, line 3, column 2: the message`. */
export function describeProblem(problem: Problem, lang: Lang = defaultLang): string {
  const { file, line, column } = problem;
  const words = placeWords[lang];
  const place = [file, line && `${words.line} ${line}`, column && `${words.column} ${column}`]
    .filter(Boolean)
    .join(', ');
  const message = problem.translations?.[lang] ?? problem.message;
  return place ? `${place}: ${message}` : message;
}

/** The problems behind anything thrown, even by a worker. An unforeseen error is `unexpected`. */
export function problemsOf(error: unknown): readonly Problem[] {
  const { problems, message } = Object(error) as { problems?: unknown; message?: unknown };
  if (Array.isArray(problems) && problems.length > 0) return problems as Problem[];
  return [{ code: 'unexpected', message: String(message ?? error) }];
}
