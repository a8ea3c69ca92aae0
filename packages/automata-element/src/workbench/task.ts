/** The work that may take long. It runs on a worker, so all that goes in and out is plain data. */
import type { Draft } from '@fliperama/automata';
import { parseWordList, type ListedWord } from '@fliperama/automata/formats';
import {
  acceptsWord,
  combine,
  combineSteps,
  compareLanguages,
  countStates,
  describeLanguage,
  determinize,
  determinizeSteps,
  draftOfLanguage,
  expressionSteps,
  minimizeLanguage,
  minimizeSteps,
  parseWord,
  runWord,
  toExpression,
  toMachine,
  type Description,
  type Language,
  type LanguageComparison,
  type Operation,
  type Step,
} from '@fliperama/automata/languages';
import { FliperamaError } from '@fliperama/common';

/** What can be made from a language. */
export type Construction = 'determinize' | 'minimize' | 'expression' | Operation;

/** What is asked. `other` is the second language of a comparison or an operation. */
export type Request = { readonly language: Language } & (
  | { readonly type: 'words'; readonly text: string }
  | { readonly type: 'describe' }
  | { readonly type: 'compare'; readonly other: Language }
  | { readonly type: 'construct'; readonly construction: Construction; readonly other?: Language }
);

/** A test word with its verdict, or with what a Moore machine gives for it. */
export interface Verdict extends ListedWord {
  readonly accepted: boolean;
  readonly outputs?: readonly string[];
}

/** A construction's result. If it is not `complete`, only its first steps are here. */
export interface Constructed {
  readonly steps: readonly Step[];
  readonly complete: boolean;
  readonly result: Draft;
}

/** The answer to each type of request. */
export interface Answers {
  readonly words: readonly Verdict[];
  readonly describe: Description;
  readonly compare: LanguageComparison;
  readonly construct: Constructed;
}

/** Any of them. */
export type Answer = Answers[keyof Answers];

/** Nobody reads more steps than this, or the steps for a machine with more states. */
const MOST_STEPS = 200;
const MOST_EXPLAINED = 100;

/** Makes the worker's task. */
export function createTask(): (request: Request) => Answer {
  return (request) => {
    const { language } = request;
    switch (request.type) {
      case 'words':
        return parseWordList(request.text, language.alphabet).map((it) => judge(language, it));
      case 'describe':
        return describeLanguage(language, { words: 6, maxLength: 8 });
      case 'compare':
        return compareLanguages(language, request.other);
      case 'construct':
        return construct(request.construction, language, request.other);
    }
  };
}

function judge(language: Language, listed: ListedWord): Verdict {
  const word = parseWord(language, listed.word);
  const outputs = language.kind === 'moore' ? runWord(language, word).outputs : undefined;
  return { ...listed, accepted: acceptsWord(language, word), outputs };
}

function construct(construction: Construction, language: Language, other?: Language): Constructed {
  const { quick, explained } = waysOf(construction, language, other);
  // The quick way comes first, since it refuses what is past a limit in good time.
  const result = draftOfLanguage(quick());
  const steps: Step[] = [];
  if (countStates(toMachine(language)) > MOST_EXPLAINED) return { steps, complete: false, result };
  try {
    for (const step of explained()) {
      if (steps.length === MOST_STEPS) return { steps, complete: false, result };
      steps.push(step);
    }
    return { steps, complete: true, result };
  } catch (error) {
    // The steps have lower limits than the result, which stands.
    if (!(error instanceof FliperamaError)) throw error;
    return { steps, complete: false, result };
  }
}

function waysOf(
  construction: Construction,
  language: Language,
  other?: Language,
): { quick: () => Language; explained: () => Iterable<Step> } {
  switch (construction) {
    case 'determinize':
      return { quick: () => determinize(language), explained: () => determinizeSteps(language) };
    case 'minimize':
      return { quick: () => minimizeLanguage(language), explained: () => minimizeSteps(language) };
    case 'expression':
      return { quick: () => toExpression(language), explained: () => expressionSteps(language) };
    default:
      return {
        quick: () => combine(construction, language, other),
        explained: () => combineSteps(construction, language, other),
      };
  }
}
