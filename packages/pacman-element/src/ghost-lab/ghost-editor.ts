/** What makes the automaton editor one for ghosts: their symbols, moves, check and examples. */
import type { Draft, DraftState } from '@fliperama/automata';
import {
  icon,
  renderWorkbenchOffer,
  type AutomatonEditor,
  type EditorOptions,
  type Example,
  type ExampleGroup,
} from '@fliperama/automata-element/editor';
import type { Lang } from '@fliperama/common';
import { draftOf, ghostNames, type Automaton, type Move } from '@fliperama/pacman-dfa';
import { checkDraft, type Check } from '@fliperama/pacman-dfa/analysis';
import { champions } from '@fliperama/pacman-dfa/champions';
import { lessonGhost } from '@fliperama/pacman-dfa/exercises';
import {
  foreignSymbols,
  ghostDialect,
  lessonNames,
  moves,
  signals,
} from '@fliperama/pacman-dfa/internal';
import {
  addTransition,
  makeLinkCode,
  movesOf,
  parseLinkCode,
  parseStoredWork,
  spelling,
  spreadTransition,
  toggleMove,
} from '@fliperama/pacman-dfa/internal/editing';
import { ghostLabel, lessonWords } from '@fliperama/pacman-dfa/internal/words';
import { html, nothing, type TemplateResult } from 'lit';
import { ghostEditorWords, labWords } from '../words/index.ts';
import { icons } from './icons.ts';
import { builtInDraft, readDraft } from './sources.ts';

/** The editor, whose check gives a ghost. */
export type GhostEditor = AutomatonEditor<Check>;

/** The student's draft, with its check and history. */
export type Workspace = GhostEditor['workspace'];

/** The editor's options. They ask late for its workspace and the page's ghost, which come after them. */
export function ghostEditorOptions(
  workspace: () => Workspace,
  pageGhost: () => Draft | undefined,
  page: { readonly workbenchUrl?: string; readonly noHints: boolean },
): EditorOptions<Check> {
  return {
    id: 'ghost-lab',
    noun: 'ghost',
    initial: draftOf(lessonGhost('starter')),
    symbols: signals,
    dialect: ghostDialect,
    words: (lang) => ghostEditorWords[lang],
    check: checkDraft,
    parse: readDraft,
    makeLinkCode,
    parseLinkCode,
    parseStoredWork,
    spell: spelling,
    addTransition,
    spreadTransition,
    examples: (lang) => [
      ...examples(lang, pageGhost()),
      ...(page.noHints ? [] : [championExamples(lang)]),
    ],
    builtIn: builtInDraft,
    foreignSymbols,
    renderForeignOffer: (draft, lang) => renderWorkbenchOffer(draft, lang, page.workbenchUrl),
    renderStateFields: (state, lang) => renderMoves(workspace(), state, lang),
  };
}

/** The ghost to play: the draft, or its last valid version. It stays `before` while it behaves the same. */
export function ghostToPlay({ check, history }: Workspace, before: Automaton): Automaton {
  const { lastValid } = history.present;
  const ghost =
    check.automaton ?? (lastValid && checkDraft(lastValid).automaton) ?? lessonGhost('starter');
  return essence(ghost) === essence(before) ? before : ghost;
}

/** Everything about an automaton but the places of its states. */
function essence({ name, start, alphabet, table, states }: Automaton): string {
  return JSON.stringify([
    name,
    start,
    alphabet,
    table.join(),
    states.map((it) => [it.name, it.moves]),
  ]);
}

function examples(lang: Lang, pageGhost?: Draft): ExampleGroup[] {
  const say = labWords[lang].examples;
  const builtIn = (id: string, label: string): Example => ({
    id,
    label,
    draft: () => builtInDraft(id),
  });
  const lessons = lessonNames.map((name, at) =>
    builtIn(name, `${at > 0 ? `${at}. ` : ''}${lessonWords[lang][name].title}`),
  );
  const ghosts = ghostNames.map((name) => builtIn(name, ghostLabel(name, lang)));
  return [
    { examples: pageGhost ? [{ id: 'page', label: say.page, draft: () => pageGhost }] : [] },
    { label: say.lessons, examples: lessons },
    { label: say.ghosts, examples: ghosts },
  ];
}

function championExamples(lang: Lang): ExampleGroup {
  const say = labWords[lang].par;
  const examples = champions.map(({ name, states, goal, ghost }) => ({
    id: name,
    label: say.champion(states, say.goals[goal]),
    draft: () => draftOf(ghost),
  }));
  return { label: say.champions, examples };
}

/** One switch for each move, with its rank. A file's unknown moves are there to be switched off. */
function renderMoves(workspace: Workspace, state: DraftState, lang: Lang): TemplateResult {
  const say = labWords[lang];
  const listed = movesOf(state);
  const known = (move: string): move is Move => moves.some((each) => each === move);
  const toggle = (move: string): TemplateResult => {
    const rank = listed.indexOf(move) + 1;
    const label = known(move) ? say.moves[move] : move;
    return html`<button
      type="button"
      part="button"
      class=${known(move) ? 'square' : 'fault'}
      title=${label}
      aria-pressed=${rank > 0}
      @click=${() => workspace.change(toggleMove(workspace.draft, state.name, move))}
    >
      <span aria-hidden="true">${known(move) ? icon(icons[move]) : move}</span>
      <span class="visually-hidden"
        >${rank > 0 ? `${label}, ${say.editor.rank(rank)}` : label}</span
      >
      ${rank > 0 ? html`<b class="rank" aria-hidden="true">${rank}</b>` : nothing}
    </button>`;
  };
  const unknown = listed.filter((move) => !known(move)).slice(0, moves.length);
  return html`<div role="group" aria-labelledby="moves">
    <p class="caption" id="moves">${say.editor.moves}</p>
    <div class="moves">${[...moves, ...unknown].map(toggle)}</div>
  </div>`;
}
