/** The form that edits the selected state. It can do all that the pointer does in the diagram. */
import { moves } from '@fliperama/pacman-dfa/internal';
import { movesOf, toggleMove } from '@fliperama/pacman-dfa/internal/editing';
import { setStart } from '@fliperama/automata/editing';
import { describeProblem } from '@fliperama/common';
import type { DraftState, Move } from '@fliperama/pacman-dfa';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Lab } from '../lab.ts';
import { createState, deleteState } from '../work/actions.ts';
import { button, checkbox, withValue } from './controls.ts';
import { icon } from './icons.ts';
import { renderStatePicker, renderTransitions } from './transitions.ts';

/** The editor's panel. */
export function renderEditor(lab: Lab): TemplateResult {
  const { bench, say } = lab;
  const { state } = bench;
  const pick = (name: string): void => {
    if (bench.draft.states.some((it) => it.name === name)) bench.select(name);
    else lab.notify(say.editor.noSuchState(name));
  };
  return html`<div class="row tight">
      ${state && renderStatePicker(bench.draft, say.editor.state, state.name, pick)}
      ${button(say.editor.add, () => createState(lab), { icon: 'add', primary: !state })}
    </div>
    ${
      state
        ? [renderName(lab, state), renderMoves(lab, state), renderTransitions(lab, state.name)]
        : html`<p class="muted">${say.editor.nothing}</p>`
    }`;
}

function renderName(lab: Lab, { name }: DraftState): TemplateResult {
  const { bench, lang } = lab;
  const { refusedName: refused, draft } = bench;
  const say = lab.say.editor;
  const starts = draft.starts.includes(name);
  return html`<div>
    <div class="row apart">
      <label class="caption" for="state-name">${say.name}</label>
      ${checkbox(say.start, starts, (on) => bench.change(setStart(draft, name, on)))}
    </div>
    <div class="row tight">
      <input
        id="state-name"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        aria-invalid=${refused?.text === undefined ? 'false' : 'true'}
        aria-describedby="name-problem"
        .value=${live(refused?.text ?? name)}
        @input=${withValue((text) => bench.rename(text))}
        @blur=${() => bench.endRenaming()}
      />
      ${button(say.remove, () => deleteState(lab, name), { icon: 'remove', text: '' })}
    </div>
    <p id="name-problem" class="fault" aria-live="polite">
      ${refused ? `${describeProblem(refused.problem, lang)} ${say.stillNamed(name)}` : nothing}
    </p>
  </div>`;
}

/** One switch for each move, with its rank. A file's unknown moves are there to be switched off. */
function renderMoves({ bench, say }: Lab, state: DraftState): TemplateResult {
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
      @click=${() => bench.change(toggleMove(bench.draft, state.name, move))}
    >
      <span aria-hidden="true">${known(move) ? icon(move) : move}</span>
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
