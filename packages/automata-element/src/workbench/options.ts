/** What makes the automaton editor the workbench's: any label, accepting states, outputs and files. */
import type { Draft, DraftState, Transition } from '@fliperama/automata';
import {
  changeState,
  emptyDraft,
  makeLinkCode,
  parseLinkCode,
  parseStoredWork,
  workbenchPacking as packing,
} from '@fliperama/automata/editing';
import { defineProblems, type Lang } from '@fliperama/common';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { checkbox, withValue } from '../editor/controls.ts';
import type { EditorOptions, Example } from '../editor/options.ts';
import { WORKBENCH_NOUN } from '../editor/workbench-offer.ts';
import type { Workspace } from '../editor/workspace.ts';
import { linkProblems, storageProblems, workbenchWords } from '../words/index.ts';
import { makeCheck, type Report } from './check.ts';
import { downloadsOf } from './downloads.ts';
import { exampleDraft, exampleNames } from './examples.ts';
import { endings, parseFile, revise } from './texts.ts';

const linkProblem = defineProblems(linkProblems);
const storageProblem = defineProblems(storageProblems);

/** The editor's options. They ask late for its workspace and the page's draft, which come after them. */
export function workbenchOptions(
  workspace: () => Workspace<Report>,
  pageDraft: () => Draft | undefined,
): EditorOptions<Report> {
  return {
    id: 'automaton',
    noun: WORKBENCH_NOUN,
    initial: emptyDraft,
    packing,
    words(lang) {
      const { subject, kinds, summary } = workbenchWords[lang];
      const { language, states } = workspace().check;
      const kind = language?.kind ?? 'dfa';
      return { ...subject, valid: kind === 'regex' ? kinds.regex : summary(kinds[kind], states) };
    },
    check: makeCheck(),
    parse: parseFile,
    makeLinkCode: (draft) => makeLinkCode(draft, linkProblem, packing),
    parseLinkCode: (code) => parseLinkCode(code, linkProblem, packing),
    parseStoredWork: (text) => parseStoredWork(text, storageProblem, packing),
    spell: (symbol) => symbol,
    addTransition: (draft, from, to) => withTransitions(draft, [{ from, symbol: '', to }]),
    spreadTransition,
    revise,
    endings,
    downloads: (lang) => downloadsOf(workspace().draft, lang),
    examples: (lang) => [{ examples: examples(lang, pageDraft()) }],
    renderStateFields: (state, lang) => renderStateFields(workspace(), state, lang),
  };
}

function withTransitions(draft: Draft, added: readonly Transition[]): Draft {
  return added.length > 0 ? { ...draft, transitions: [...draft.transitions, ...added] } : draft;
}

function spreadTransition(draft: Draft, index: number): Draft {
  const { symbol, to } = draft.transitions[index] as Transition;
  const served = new Set(
    draft.transitions.filter((it) => it.symbol === symbol).map((it) => it.from),
  );
  const lacking = draft.states.filter(({ name }) => !served.has(name));
  return withTransitions(
    draft,
    lacking.map(({ name }) => ({ from: name, symbol, to })),
  );
}

function examples(lang: Lang, pageDraft?: Draft): Example[] {
  const say = workbenchWords[lang].examples;
  const own = pageDraft?.states.length
    ? [{ id: 'page', label: say.page, draft: () => pageDraft }]
    : [];
  return [
    ...own,
    ...exampleNames.map((id) => ({ id, label: say[id], draft: () => exampleDraft(id) })),
  ];
}

function renderStateFields(
  workspace: Workspace,
  { name, accepting, output }: DraftState,
  lang: Lang,
): TemplateResult {
  const say = workbenchWords[lang].state;
  const change = (part: Partial<DraftState>, gesture?: string): void =>
    workspace.change(changeState(workspace.draft, name, part), gesture);
  return html`<div class="row apart">
    ${checkbox(say.accepting, !!accepting, (on) => change({ accepting: on || undefined }))}
    <label class="check output" title=${say.outputTip}>
      ${say.output}
      <input
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        .value=${live(output ?? '')}
        @input=${withValue((text) => change({ output: text || undefined }, 'output'))}
      />
    </label>
  </div>`;
}
