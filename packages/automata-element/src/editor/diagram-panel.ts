/** The editor's diagram, with the switches that change how it is drawn. */
import type { Automaton, Draft, Transition } from '@fliperama/automata';
import { MAX_DRAWN_STATES, type Marks } from '@fliperama/automata/diagram';
import { layOut } from '@fliperama/automata/layout';
import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { EditableDiagram } from '../diagram/editable-diagram.ts';
import type { EditorContext } from './context.ts';
import { button, icons } from './controls.ts';
import { DrawingController } from './drawing.ts';
import { SteadyView } from './steady-view.ts';

/** What an element adds to the diagram. */
export interface DiagramContent {
  /** Over the diagram, as from `renderDiagramHeading`, and under it. */
  readonly heading?: unknown;
  readonly footer?: unknown;
  /** Shown in the draft's place, for reading only. */
  readonly machine?: Automaton | Draft;
  /** The state and the transition to light. */
  readonly current?: string;
  readonly last?: Transition;
  /** Several of them to light. */
  readonly lit?: Marks;
  /** A run is under way, which a large machine's table follows in place of the selection. */
  readonly running?: boolean;
  /** Once it is drawn on, the view stays put. Otherwise it fits the drawing after each edit. */
  readonly steady?: boolean;
}

/** A finger on a state or its handle drags; anywhere else it scrolls the page. */
const holdStill = {
  passive: false,
  handleEvent(event: TouchEvent): void {
    if ((event.target as Element).closest('.editable :is(.node, .handle)')) event.preventDefault();
  },
};

/** The diagram, and how the reader has asked to see it. */
export class DiagramPanel {
  private readonly view: EditableDiagram;
  private readonly drawing: DrawingController;
  private readonly steadyView = new SteadyView();
  private readonly switches = { everyArrow: false, zoom: false };

  constructor(host: ReactiveControllerHost) {
    this.view = new EditableDiagram(host);
    this.drawing = new DrawingController(host, this.view);
  }

  /** The diagram between its heading and its footer. */
  render(editor: EditorContext, content: DiagramContent): TemplateResult {
    const steady = content.steady && !this.switches.zoom;
    if (!steady) this.steadyView.release();
    const press = ({ target }: Event): void => {
      const figure = steady && (target as Element).closest('.editable');
      if (figure) this.steadyView.hold(figure, editor.workspace.history.present.origin);
    };
    return html`<div
      class="machine ${this.switches.zoom ? 'zoomed' : ''}"
      part="diagram"
      tabindex="-1"
      @touchstart=${holdStill}
      @pointerdown=${{ capture: true, handleEvent: press }}
    >
      ${content.heading} ${this.renderDiagram(editor, content)} ${content.footer}
    </div>`;
  }

  /** The element's `controls`, the latest notice or else a hint, and the switches. */
  renderHeading(editor: EditorContext, controls: unknown, readOnly: boolean): TemplateResult {
    const { workspace, notice } = editor;
    const { dialect } = editor.options;
    const { switches } = this;
    const say = editor.say.drawing;
    const tidy = (): void => {
      this.steadyView.release();
      workspace.change(layOut(workspace.draft, { afresh: true, dialect }));
    };
    const toggle = (name: keyof typeof switches, icon: string): TemplateResult => {
      const flip = (): void => {
        switches[name] = !switches[name];
        editor.notify();
      };
      return button(say[name], flip, { icon, text: '', pressed: switches[name] });
    };
    const news = notice && !notice.link;
    return html`<div class="row heading">
      ${controls}
      <p class=${news ? 'news' : 'muted'}>
        ${news ? notice.text : readOnly ? '' : (editor.say.subject.hint ?? say.hint)}
      </p>
      ${toggle('zoom', icons.zoom)} ${dialect && toggle('everyArrow', icons.arrows)}
      ${button(say.tidy, tidy, { icon: icons.tidy, text: '', idle: readOnly })}
    </div>`;
  }

  private renderDiagram(editor: EditorContext, content: DiagramContent): TemplateResult {
    const { workspace, lang } = editor;
    const { machine, current, last, lit, running } = content;
    const { dialect } = editor.options;
    const bundle = !this.switches.everyArrow;
    if (machine) return this.view.render(machine, { lang, dialect, current, last, lit, bundle });

    const draft = this.drawing.preview ?? workspace.draft;
    // A table turns to the selected state's page, and in a run it should follow the current one.
    const following = running && draft.states.length > MAX_DRAWN_STATES;
    const selected = following ? undefined : workspace.state?.name;
    const { view, steadyView } = this;
    const { bounds: dragged, hooks } = this.drawing.scene(editor);
    return view.render(draft, {
      lang,
      dialect,
      current,
      lit,
      bundle,
      last: last && { ...last, symbol: this.asWritten(editor, last) },
      selected: { states: selected === undefined ? [] : [selected] },
      problems: workspace.faults,
      // The handle's place is known only once the draft is drawn, so the view asks for it late.
      overlay: guard([{}], () => this.drawing.overlay(selected)),
      hooks,
      // The same goes for the drawing's extent.
      get bounds() {
        const drawing = dragged ? undefined : view.diagram?.bounds;
        return steadyView.around(workspace.history.present.origin, drawing) ?? dragged;
      },
    });
  }

  /** The symbol as the arrow's label has it, which may be in capitals or in another language. */
  private asWritten({ options }: EditorContext, { from, symbol }: Transition): string {
    const leaving = this.view.diagram?.edges.filter((edge) => edge.from.includes(from)) ?? [];
    const written = leaving.flatMap((edge) => edge.symbols);
    return written.find((it) => options.spell(it) === symbol) ?? symbol;
  }
}
