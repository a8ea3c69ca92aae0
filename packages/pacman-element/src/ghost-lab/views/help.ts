/** How the lab works and what each symbol means, folded away. */
import { html, type TemplateResult } from 'lit';
import type { Lab } from '../lab.ts';

/** The two folds at the foot of the lab. */
export function renderHelp({ say }: Lab): TemplateResult {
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
        ${Object.entries(say.symbols).map(
          ([symbol, meaning]) =>
            html`<dt><code>${symbol}</code></dt>
              <dd>${meaning}</dd>`,
        )}
      </dl>
    </details>
  </div>`;
}
