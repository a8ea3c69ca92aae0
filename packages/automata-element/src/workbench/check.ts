/** The check that follows each edit. It builds no DFA, so it is quick whatever the automaton. */
import { checkDraft, failedCheck, type Check } from '@fliperama/automata/analysis';
import { isSameMachine, type WorkbenchDraft } from '@fliperama/automata/editing';
import { makeLanguage, toMachine, type Language } from '@fliperama/automata/languages';
import { definedDraft } from './texts.ts';

/** Past this many states, no hints are looked for. */
const MOST_HINTED = 500;

/** The report on a draft, with its language if it is valid. */
export interface Report extends Check {
  readonly language?: Language;
}

/** Makes a check that gives the same report for as long as only places, the name or test words change. */
export function makeCheck(): (draft: WorkbenchDraft) => Report {
  let last: { draft: WorkbenchDraft; report: Report } | undefined;
  return (draft) => {
    if (!last || !meansTheSame(draft, last.draft)) last = { draft, report: check(draft) };
    return last.report;
  };
}

function meansTheSame(one: WorkbenchDraft, other: WorkbenchDraft): boolean {
  const source = one.typed?.source;
  return (
    isSameMachine(one, other) &&
    one.alphabet === other.alphabet &&
    source === other.typed?.source &&
    (!source || one.typed?.[source] === other.typed?.[source])
  );
}

function check(draft: WorkbenchDraft): Report {
  try {
    const defined = definedDraft(draft);
    const language = makeLanguage(defined);
    // An expression whose powers are too large to run is refused here.
    toMachine(language);
    const states = draft.states.length;
    const hinted = 'automaton' in language && states <= MOST_HINTED;
    const warnings = hinted ? checkDraft(defined).warnings : (draft.warnings ?? []);
    return { valid: true, language, states, minimalStates: null, problems: [], warnings };
  } catch (error) {
    return failedCheck(error);
  }
}
