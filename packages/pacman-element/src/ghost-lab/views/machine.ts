/** The chosen mover's live diagram, with its tape. The student's own can be drawn on. */
import { DiagramView, renderTape, type DiagramScene } from '@fliperama/automata-element';
import { MAX_DRAWN_STATES } from '@fliperama/automata/diagram';
import { spelling } from '@fliperama/pacman-dfa/internal/editing';
import { builtInAutomaton, draftOf, ghostNames, type BuiltInName } from '@fliperama/pacman-dfa';
import { ghostLabel, words } from '@fliperama/pacman-dfa/internal/words';
import { layOut } from '@fliperama/pacman-dfa/layout';
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Lab } from '../lab.ts';
import type { Reading } from '../play/reading.ts';
import { MINE } from '../play/stage.ts';
import { openDraft } from '../work/files.ts';
import { button, select, type Choice } from './controls.ts';
import type { Icon } from './icons.ts';
import { Sketch } from './sketch.ts';
import { ghostDialect } from '@fliperama/pacman-dfa/internal';

/** The built-in automaton of each mover. The student's ghost has none. */
const builtIns: readonly (BuiltInName | undefined)[] = ['pacman', undefined, ...ghostNames];

/** A finger on a state or its handle drags; anywhere else it scrolls the page. */
const holdStill = {
  passive: false,
  handleEvent(event: TouchEvent): void {
    if ((event.target as Element).closest('.editable :is(.node, .handle)')) event.preventDefault();
  },
};

/** Whether the diagram on show is that of a mover in the game. Only then has it a light and a tape. */
export function isLit({ stage, bench }: Lab): boolean {
  return stage.watched === MINE ? bench.drawsGhost : !!stage.mover;
}

/** How the reader has asked to see the diagram. */
type Switches = Record<'everyArrow' | 'zoom', boolean>;

/** The middle of the lab. */
export class MachineView {
  private readonly view: DiagramView;
  private readonly sketch: Sketch;
  private readonly switches: Switches = { everyArrow: false, zoom: false };

  constructor(host: ReactiveControllerHost) {
    this.view = new DiagramView(host);
    this.sketch = new Sketch(host, this.view);
  }

  /** The choice of mover, the diagram and the tape. */
  render(lab: Lab): TemplateResult {
    const { stage, lang } = lab;
    const reading: Reading = isLit(lab) ? stage.reading : { tape: [] };
    const { tape } = reading;
    const symbols = (): string[] => tape.map(({ symbol }) => symbol);
    return html`<div
      class="machine ${this.switches.zoom ? 'zoomed' : ''}"
      part="diagram"
      tabindex="-1"
      @touchstart=${holdStill}
    >
      ${lab.still(() => renderHeader(lab, this.switches))} ${this.renderDiagram(lab, reading)}
      ${guard([tape, lang], () => renderTape(symbols(), lang))}
    </div>`;
  }

  private renderDiagram(lab: Lab, { state: current, last }: Reading): TemplateResult {
    const { stage, bench, lang } = lab;
    const name = builtIns[stage.watched];
    const bundle = !this.switches.everyArrow;
    if (name) return this.view.render(builtInAutomaton(name), { lang, current, last, bundle });

    const draft = this.sketch.preview ?? bench.draft;
    // A table turns to the selected state's page, and in play it should follow the ghost.
    const following = stage.playing && draft.states.length > MAX_DRAWN_STATES;
    const selected = following ? undefined : bench.state?.name;
    const scene: DiagramScene = {
      dialect: ghostDialect,
      lang,
      current,
      bundle,
      last: last && { ...last, symbol: this.asWritten(last) },
      selected: { states: selected === undefined ? [] : [selected] },
      problems: bench.faults,
      // The handle's place is known only once the draft is drawn, so the view asks for it late.
      overlay: guard([{}], () => this.sketch.overlay(selected)),
      ...this.sketch.scene(lab),
    };
    return this.view.render(draft, scene);
  }

  /** The symbol as the arrow's label has it, which may be in capitals or in Portuguese. */
  private asWritten({ from, symbol }: { from: string; symbol: string }): string {
    const leaving = this.view.diagram?.edges.filter((edge) => edge.from.includes(from)) ?? [];
    return leaving.flatMap((edge) => edge.symbols).find((it) => spelling(it) === symbol) ?? symbol;
  }
}

function renderHeader(lab: Lab, switches: Switches): TemplateResult {
  const { stage, bench, say, lang, notice } = lab;
  const label = (name?: BuiltInName): string => {
    if (name === 'pacman') return words[lang].title;
    return name ? ghostLabel(name, lang) : say.files.unnamed;
  };
  const movers = builtIns.map((name, mover): Choice => [String(mover), label(name)]);
  const tidy = (): void => bench.change(layOut(bench.draft, { afresh: true }));
  const toggle = (name: keyof Switches, icon: Icon): TemplateResult => {
    const flip = (): void => {
      switches[name] = !switches[name];
      lab.notify();
    };
    return button(say.editor[name], flip, { icon, text: '', pressed: switches[name] });
  };
  const mine = stage.watched === MINE;
  const news = notice && !notice.link;
  return html`<div class="row heading">
    ${select(say.game.watch, movers, String(stage.watched), (it) => stage.watch(Number(it)))}
    <p class=${news ? 'news' : 'muted'}>${news ? notice.text : mine ? say.editor.hint : ''}</p>
    ${toggle('zoom', 'zoom')} ${toggle('everyArrow', 'arrows')}
    ${button(say.editor.tidy, tidy, { icon: 'tidy', text: '', idle: !mine })}
  </div>`;
}

/** What stands in the editor's place while a built-in automaton is watched. */
export function renderReadOnly(lab: Lab): TemplateResult {
  const { stage } = lab;
  const say = lab.say.game;
  const name = builtIns[stage.watched] ?? 'pacman';
  const copy = (): void => openDraft(lab, draftOf(builtInAutomaton(name)), name);
  const absent = html`<p>${say.absent}</p>
    ${button(say.startFullGame, () => stage.restart(true))}`;
  return html`<p>${say.readOnly}</p>
    ${stage.mover ? nothing : absent}
    ${button(say.backToMine, () => stage.watch(MINE), { primary: true })}
    ${button(say.editCopy, copy)}`;
}
