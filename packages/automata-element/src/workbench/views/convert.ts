/** The buttons that start a construction, and the fields that some of them need. */
import { numberStates } from '@fliperama/automata/editing';
import { html, noChange, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, withValue } from '../../editor/controls.ts';
import { takesTwo, type WorkbenchController } from '../controller.ts';
import type { Construction } from '../task.ts';
import { renderOther } from './compare.ts';
import { renderNeed } from './parts.ts';

const SAME: Construction[] = ['determinize', 'minimize', 'expression'];
const ONE: Construction[] = ['complement', 'star', 'reverse'];
const TWO: Construction[] = ['union', 'intersection', 'difference', 'concatenation'];

/** The constructions, by what they take. */
export function renderConvert(controller: WorkbenchController): TemplateResult {
  const { language, walk } = controller;
  const say = controller.say.convert;
  const start = (construction: Construction): void => {
    if (takesTwo(construction) && !controller.other.language) controller.editor.focus('#other');
    else controller.startWalk(construction);
  };
  const { workspace } = controller.editor;
  const renumber = button(say.renumber, () => workspace.change(numberStates(workspace.draft)), {
    idle: !language,
  });
  const group = (label: string, constructions: Construction[], field?: unknown): TemplateResult =>
    html`<div role="group" aria-label=${label}>
      <p class="caption">${label}</p>
      <div class="row choices">
        ${constructions.map((it) =>
          button(say.names[it], () => start(it), {
            pressed: walk?.construction === it,
            idle: !language,
          }),
        )}
        ${constructions === SAME ? renumber : nothing}
      </div>
      ${field}
    </div>`;
  return html`${language ? nothing : renderNeed(controller)} ${group(say.same, SAME)}
  ${group(say.one, ONE, renderAlphabet(controller))} ${group(say.two, TWO, renderOther(controller))}`;
}

/** The symbols that no arrow reads, which matter to a complement. A table's heading names its own. */
function renderAlphabet({ draft, editor: { workspace }, say }: WorkbenchController): unknown {
  if (draft.typed?.source === 'table') return nothing;
  const declare = (text: string): void => {
    const symbols = [...new Set(text.split(/[\s,]+/))].filter(Boolean);
    workspace.change(
      { ...workspace.draft, alphabet: symbols.length > 0 ? symbols : undefined },
      'alphabet',
    );
  };
  // The text is tidied only once the field is left, or a comma could never be typed.
  const tidy = ({ target }: Event): void => {
    (target as HTMLInputElement).value = workspace.draft.alphabet?.join(', ') ?? '';
  };
  const isTyping = workspace.history.gesture === 'alphabet';
  return html`<label class="row tight muted spare">
    ${say.convert.spare}
    <input
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      .value=${isTyping ? noChange : live(draft.alphabet?.join(', ') ?? '')}
      @input=${withValue(declare)}
      @blur=${tidy}
    />
  </label>`;
}
