/** The lab's whole template, with the help at its foot. */
import { inlineNotice } from '@fliperama/element-kit';
import { html, nothing, type TemplateResult } from 'lit';
import { ghostEditorWords } from '../../words/index.ts';
import type { Lab } from '../lab.ts';
import { renderDiagramPanel, renderEditorPanel } from './diagram-panel.ts';
import { renderExercise } from './exercise.ts';
import { renderGradeCard, renderSpotsCard } from './findings.ts';
import { renderGamePanel } from './game-panel.ts';
import { renderSuggestionCard } from './suggestion.ts';

/** The game, the diagram and the editor side by side. */
export function renderLab(lab: Lab): TemplateResult {
  const { editor, still, inline } = lab;
  return html`<div class="lab automaton-editor" tabindex="-1" @keydown=${editor.undoKeys}>
    ${still(() => editor.renderToolbar())} ${still(renderExercise)}
    <div class="floor">
      ${renderGamePanel(lab)} ${still(renderSpotsCard)} ${renderDiagramPanel(lab)}
      ${still(renderEditorPanel)} ${still(renderGradeCard)}
      ${lab.hints ? still(renderSuggestionCard) : nothing}
    </div>
    ${still(renderHelp)} ${inline ? html`<p class="muted">${inlineNotice[lab.lang]}</p>` : nothing}
  </div>`;
}

/** How the lab works and what each symbol means, folded away. */
function renderHelp({ say, lang }: Lab): TemplateResult {
  return html`<div class="help" part="help">
    <details class="panel">
      <summary>${say.howTo}</summary>
      <ol class="muted">
        ${say.steps.map((step) => html`<li>${step}</li>`)}
      </ol>
    </details>
    <details class="panel">
      <summary>${say.glossary}</summary>
      <dl class="glossary muted">
        ${Object.entries(ghostEditorWords[lang].symbols).map(
          ([symbol, meaning]) =>
            html`<dt><code>${symbol}</code></dt>
              <dd>${meaning}</dd>`,
        )}
      </dl>
    </details>
  </div>`;
}
