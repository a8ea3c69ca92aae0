/** The transition table: a diagram's text alternative, and all there is of a large machine. */
import type { Draft } from '@fliperama/automata';
import { showSymbol, type TransitionTable } from '@fliperama/automata/diagram';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { diagramWords } from '../words/index.ts';
import type { DiagramScene } from './scene.ts';

/** How many states a page of the table holds. */
export const PAGE = 15;

/** One page of the table, with buttons that `turn` to another, or back to the current state's. */
export function renderTable(
  { starts }: Draft,
  table: TransitionTable,
  scene: DiagramScene,
  page: number,
  turn: (page?: number) => void,
  heading: (state: string, scene: DiagramScene) => unknown,
): TemplateResult {
  const { lang, current, lit } = scene;
  const say = diagramWords[lang];
  const { states, symbols } = table;
  const moore = states.some(({ output }) => output);
  const gives = moore || states.some(({ moves }) => moves?.length);
  const pages = Math.ceil(states.length / PAGE);
  const shown = states.slice(page * PAGE, (page + 1) * PAGE);
  const button = (label: string, act: () => void): TemplateResult =>
    html`<button type="button" part="button" data-repeats @click=${act}>${label}</button>`;
  const rows = shown.map(({ name, moves = [], output, accepting }) => {
    const note = [starts.includes(name) && say.start, accepting && say.accepting]
      .filter(Boolean)
      .join(', ');
    return html`<tr aria-current=${name === current || !!lit?.states?.includes(name)}>
      <th scope="row">${heading(name, scene)} <small>${note && `(${note})`}</small></th>
      ${gives ? html`<td>${output ?? moves.join(', ')}</td>` : nothing}
      ${guard([table, name], () => table.rowOf(name).map((to) => html`<td>${to.join(', ')}</td>`))}
    </tr>`;
  });
  return html`<div class="transitions" tabindex="0" role="group" aria-label=${say.table}>
      <table>
        <tr>
          <th scope="col">${say.state}</th>
          ${gives ? html`<th scope="col">${moore ? say.output : say.moves}</th>` : nothing}
          ${guard([table], () => symbols.map((it) => html`<th scope="col">${showSymbol(it)}</th>`))}
        </tr>
        ${rows}
      </table>
    </div>
    ${
      pages > 1
        ? html`<div class="row muted">
            ${button(say.previous, () => turn((page + pages - 1) % pages))}
            ${button(say.next, () => turn((page + 1) % pages))}
            ${(current ?? lit) === undefined ? nothing : button(say.follow, () => turn())}
            ${say.rows(page * PAGE + 1, page * PAGE + shown.length, states.length)}
          </div>`
        : nothing
    }`;
}
