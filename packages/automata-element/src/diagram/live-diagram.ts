/** A live state diagram, for an element to put in its template. List `liveDiagramStyles` with it. */
import { draftOf, type Automaton, type Draft } from '@fliperama/automata';
import {
  drawClearly,
  drawDiagram,
  tableOf,
  type Diagram,
  type TransitionTable,
} from '@fliperama/automata/diagram';
import { diagramWords as drawingWords } from '@fliperama/automata/words';
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { diagramWords } from '../words/index.ts';
import { renderFigure, type Pointer } from './figure.ts';
import type { DiagramScene } from './scene.ts';
import { PAGE, renderTable } from './table.ts';

/** What is worked out once for each machine. */
interface Drawn {
  readonly machine: Draft | Automaton;
  readonly style: string;
  readonly draft: Draft;
  readonly diagram?: Diagram;
  readonly table: TransitionTable;
  readonly rows: ReadonlyMap<string, number>;
}

/** Shows one machine at a time, and draws it again only when it is given another object. */
export class LiveDiagram {
  private readonly host: ReactiveControllerHost;
  private drawn?: Drawn;
  private pointed?: string;
  /** The page that the reader turned to. Without one, the table follows the current state. */
  private page?: number;
  private tableOpen = false;

  constructor(host: ReactiveControllerHost) {
    this.host = host;
  }

  /** The geometry last rendered, with every state's place. Absent for a machine shown as a table. */
  get diagram(): Diagram | undefined {
    return this.drawn?.diagram;
  }

  /** The diagram with its table folded beneath it, or the table alone for a large machine. */
  render(machine: Draft | Automaton, scene: DiagramScene): TemplateResult {
    const drawn = this.draw(machine, scene);
    const { diagram } = drawn;
    const say = diagramWords[scene.lang];
    if (!diagram) return html`<div class="diagram">${this.renderTable(drawn, scene)}</div>`;
    return html`<div class="diagram">
      ${this.renderFigure(diagram, scene, { state: this.pointed, point: this.point })}
      ${diagram.boxes.length > 0 ? html`<p class="muted">${drawingWords[scene.lang].boxKey}</p>` : nothing}
      <details ?open=${this.tableOpen} @toggle=${this.toggled}>
        <summary class="muted">${say.table}</summary>
        ${this.tableOpen ? this.renderTable(drawn, scene) : nothing}
      </details>
    </div>`;
  }

  protected renderFigure(diagram: Diagram, scene: DiagramScene, pointer: Pointer): unknown {
    const { current, last, lit, path, bounds } = scene;
    const shown = [diagram, current, last, lit, path, bounds, pointer.state];
    return guard(shown, () => renderFigure(diagram, scene, pointer));
  }

  /** What heads a state's row in the table. */
  protected readonly renderHeading: (state: string, scene: DiagramScene) => unknown = (state) =>
    state;

  private draw(machine: Draft | Automaton, { lang, bundle, dialect, hooks }: DiagramScene): Drawn {
    const style = `${lang} ${bundle} ${dialect?.name} ${!hooks}`;
    if (this.drawn?.machine === machine && this.drawn.style === style) return this.drawn;
    const draft = draftOf(machine);
    const table = tableOf(draft);
    const rows = new Map(table.states.map(({ name }, at) => [name, at]));
    if (table.states.length !== this.drawn?.table.states.length) this.page = undefined;
    if (!rows.has(this.pointed ?? '')) this.pointed = undefined;
    // In an editor each state stays where it was put. A reader's drawing may grow, to be clear.
    const diagram = (hooks ? drawDiagram : drawClearly)(draft, { lang, bundle, dialect });
    return (this.drawn = { machine, style, draft, diagram, table, rows });
  }

  private renderTable({ draft, table, rows }: Drawn, scene: DiagramScene): TemplateResult {
    const { selected, current, lit } = scene;
    const followed = rows.get(selected?.states?.[0] ?? current ?? lit?.states?.[0] ?? '') ?? 0;
    return renderTable(
      draft,
      table,
      scene,
      this.page ?? Math.floor(followed / PAGE),
      this.turn,
      this.renderHeading,
    );
  }

  private readonly point = (state?: string): void => {
    if (state !== this.pointed) this.host.requestUpdate();
    this.pointed = state;
  };

  private readonly turn = (page?: number): void => {
    this.page = page;
    this.host.requestUpdate();
  };

  private readonly toggled = (event: Event): void => {
    this.tableOpen = (event.target as HTMLDetailsElement).open;
    this.host.requestUpdate();
  };
}
