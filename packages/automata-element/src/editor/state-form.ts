/** The form that edits the selected state. It can do all that the pointer does in the diagram. */
import type { DraftState } from '@fliperama/automata';
import { setStart } from '@fliperama/automata/editing';
import { describeProblem } from '@fliperama/common';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { createState, deleteState } from './actions.ts';
import type { EditorContext } from './context.ts';
import { button, checkbox, icons, withValue } from './controls.ts';
import { renderStatePicker, renderTransitions } from './transition-form.ts';

/** The choice of state, and the chosen one's fields. */
export function renderStateForm(editor: EditorContext): TemplateResult {
  const { workspace, say } = editor;
  const { state } = workspace;
  const pick = (name: string): void => {
    if (workspace.draft.states.some((it) => it.name === name)) workspace.select(name);
    else editor.notify(say.form.noSuchState(name));
  };
  return html`<div class="row tight">
      ${state && renderStatePicker(workspace.draft, say.form.state, state.name, pick)}
      ${button(say.form.add, () => createState(editor), { icon: icons.add, primary: !state })}
    </div>
    ${
      state
        ? [
            renderName(editor, state),
            editor.options.renderStateFields?.(state, editor.lang),
            renderTransitions(editor, state.name),
          ]
        : html`<p class="muted">${say.form.nothing}</p>`
    }`;
}

function renderName(editor: EditorContext, { name }: DraftState): TemplateResult {
  const { workspace, lang } = editor;
  const { refusedName: refused, draft } = workspace;
  const say = editor.say.form;
  const starts = draft.starts.includes(name);
  return html`<div>
    <div class="row apart">
      <label class="caption" for="state-name">${say.name}</label>
      ${checkbox(say.start, starts, (on) => workspace.change(setStart(draft, name, on)))}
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
        @input=${withValue((text) => workspace.rename(text))}
        @blur=${() => workspace.endRenaming()}
      />
      ${button(say.remove, () => deleteState(editor, name), { icon: icons.remove, text: '' })}
    </div>
    <p id="name-problem" class="fault" aria-live="polite">
      ${refused ? `${describeProblem(refused.problem, lang)} ${say.stillNamed(name)}` : nothing}
    </p>
  </div>`;
}
