/** The diagram that an editor uses. It is apart so that the game's script does not carry it. */
import type { Diagram } from '@fliperama/automata/diagram';
import { diagramWords } from '@fliperama/automata/words';
import { html } from 'lit';
import { renderEditableFigure } from './editable-figure.ts';
import type { Pointer } from './figure.ts';
import { LiveDiagram } from './live-diagram.ts';
import type { DiagramScene } from './scene.ts';

/** A live diagram that also shows a selection and problems, and calls hooks. List `diagramStyles`. */
export class DiagramView extends LiveDiagram {
  protected override readonly renderHeading = (state: string, scene: DiagramScene): unknown => {
    const { hooks, selected, problems, lang } = scene;
    const name = problems?.states?.includes(state)
      ? `${state} (${diagramWords[lang].problem})`
      : state;
    if (!hooks?.row) return name;
    const look = selected?.states?.includes(state) ? 'selected' : '';
    return html`<button
      type="button"
      part="button"
      class=${look}
      @click=${() => hooks.row?.(state)}
    >
      ${name}
    </button>`;
  };

  protected override renderFigure(
    diagram: Diagram,
    scene: DiagramScene,
    pointer: Pointer,
  ): unknown {
    if (scene.hooks || scene.selected || scene.problems)
      return renderEditableFigure(diagram, scene, pointer);
    return super.renderFigure(diagram, scene, pointer);
  }
}
