/** Everything that is wrong with a draft of any kind, or worth a second look. */
import { FliperamaError } from '@fliperama/common';
import { checkDraft, failedCheck, type Check } from '../analysis/check.ts';
import { warningsOf } from '../analysis/warnings.ts';
import type { Draft } from '../automaton/draft.ts';
import { examine } from '../automaton/validate.ts';
import { minimizeLanguage } from './determinize.ts';
import {
  countStates,
  kindOf,
  makeLanguage,
  nfaOf,
  type Kind,
  type Language,
  type LanguageOptions,
} from './language.ts';

/** The report on a draft. `minimalStates` is also `null` if the DFA would pass a limit. */
export interface LanguageCheck extends Check {
  readonly kind: Kind;
  /** There if it is valid. */
  readonly language?: Language;
}

/** Checks an acceptor, a Moore machine or an expression. It never throws. */
export function checkLanguage(
  draft: Draft,
  options: LanguageOptions & { readonly allowNfa?: boolean } = {},
): LanguageCheck {
  const kind = kindOf(draft);
  const states = draft.states.length;
  let warnings = draft.warnings ?? [];
  try {
    if (kind !== 'regex' && !(kind === 'nfa' && options.allowNfa)) {
      const check = checkDraft({ ...draft, alphabet: draft.alphabet ?? options.alphabet });
      warnings = check.warnings;
      return { ...check, kind, ...(check.valid && { language: makeLanguage(draft, options) }) };
    }
    if (kind === 'nfa') {
      // Gaps are what an NFA is written with, so they get no warning.
      const { automaton, problems } = examine(draft, {}, true);
      const gapless = { ...automaton, alphabet: [] };
      warnings = [...warnings, ...warningsOf(draft, gapless, {}, problems)];
    }
    const language = makeLanguage(draft, options);
    // An expression whose powers are too large to run is not sound.
    nfaOf(language);
    const minimalStates = minimalSize(language);
    return { valid: true, kind, language, states, minimalStates, problems: [], warnings };
  } catch (error) {
    return { ...failedCheck(error), kind, states, warnings };
  }
}

function minimalSize(language: Language): number | null {
  try {
    return countStates(minimizeLanguage(language));
  } catch (error) {
    if (error instanceof FliperamaError) return null;
    throw error;
  }
}
