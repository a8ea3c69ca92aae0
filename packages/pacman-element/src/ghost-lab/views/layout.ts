/** The lab's whole template. */
import { inlineNotice } from '@fliperama/element-kit';
import { html, nothing, type TemplateResult } from 'lit';
import type { Lab } from '../lab.ts';
import { MINE } from '../play/stage.ts';
import { renderPlay } from './cabinet.ts';
import { renderProblems, renderVerdict } from './check.ts';
import { renderEditor } from './editor.ts';
import { renderExercise } from './exercise.ts';
import { renderGradeCard, renderSpotsCard } from './findings.ts';
import { renderHelp } from './help.ts';
import { renderReadOnly, type MachineView } from './machine.ts';
import { renderToolbar } from './toolbar.ts';

/** The game, the diagram and the editor side by side. */
export function renderLab(lab: Lab, machine: MachineView): TemplateResult {
  const { still, inline } = lab;
  return html`<div
    class="lab"
    tabindex="-1"
    @keydown=${(event: KeyboardEvent) => undoKeys(lab, event)}
  >
    ${still(renderToolbar)} ${still(renderExercise)}
    <div class="floor">
      ${renderPlay(lab)} ${still(renderSpotsCard)} ${machine.render(lab)} ${still(renderSide)}
      ${still(renderGradeCard)}
    </div>
    ${still(renderHelp)} ${inline ? html`<p class="muted">${inlineNotice[lab.lang]}</p>` : nothing}
  </div>`;
}

function renderSide(lab: Lab): TemplateResult {
  const mine = lab.stage.watched === MINE;
  return html`<div
    class="panel editor"
    part="editor"
    role="group"
    aria-label=${lab.say.editor.title}
    tabindex="-1"
  >
    ${mine ? [renderVerdict(lab), renderEditor(lab), renderProblems(lab)] : renderReadOnly(lab)}
  </div>`;
}

/** The text fields edit the draft as they are typed in, so its history serves them too. */
function undoKeys({ bench }: Lab, event: KeyboardEvent): void {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) bench.redo();
  else bench.undo();
}
