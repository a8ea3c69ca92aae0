/** What `show-automata` adds: one mover's live diagram and tape. */
import {
  LiveDiagram,
  extendTape,
  liveDiagramStyles,
  renderTape,
} from '@fliperama/automata-element';
import type { Lang } from '@fliperama/common';
import type { Automaton, MoverSnapshot, Setup, Snapshot, Transition } from '@fliperama/pacman-dfa';
import { html, nothing, type ReactiveControllerHost } from 'lit';
import { ghostDialect } from '@fliperama/pacman-dfa/internal';
import { inspectorStyles } from './inspector.styles.ts';

/** The styles of this part. */
export const styles = [liveDiagramStyles, inspectorStyles];

/** What a mover has heard, and the latest of its automaton's transitions that it took. */
interface Trail {
  readonly tape: readonly string[];
  readonly last?: Transition;
}

const moversOf = ({ pacman, ghosts }: Snapshot): MoverSnapshot[] => [pacman, ...ghosts];

/** Follows every mover, so that whichever is chosen already has a past. */
export class Inspector {
  private readonly view: LiveDiagram;
  private automata: readonly Automaton[] = [];
  private trails: Trail[] = [];
  private chosen = 1;

  constructor(host: ReactiveControllerHost, setup?: Setup) {
    this.view = new LiveDiagram(host);
    if (setup) this.reset(setup);
  }

  /** The mover on show: 0 is Pac-Man, and the ghosts follow. At first it is the first ghost. */
  get watched(): number {
    return Math.min(this.chosen, this.automata.length - 1);
  }

  set watched(mover: number) {
    this.chosen = mover;
  }

  /** Begins a game between this setup's automata. */
  reset({ pacman, ghosts }: Setup): void {
    this.automata = [pacman, ...ghosts];
    this.trails = [];
  }

  /** Takes in a frame, and says whether the mover on show heard anything. */
  follow(now: Snapshot): boolean {
    const movers = moversOf(now);
    movers.forEach(({ symbols, transitions }, at) => {
      if (symbols.length === 0) return;
      const { tape = [], last } = this.trails[at] ?? {};
      const taken = transitions.filter((each) => exists(this.automata[at], each));
      this.trails[at] = { tape: extendTape(tape, symbols), last: taken.at(-1) ?? last };
    });
    return !!movers[this.watched]?.symbols.length;
  }

  /** The tape and the diagram. */
  render(now: Snapshot, lang: Lang): unknown {
    const automaton = this.automata[this.watched];
    const current = moversOf(now)[this.watched]?.state;
    const { tape = [], last } = this.trails[this.watched] ?? {};
    // After a lost life a mover is back at its start, and no transition took it there.
    const scene = {
      lang,
      dialect: ghostDialect,
      current,
      last: last?.to === current ? last : undefined,
    };
    return html`<div class="panel inspector" part="diagram" @keydown=${keepScrolling}>
      ${renderTape(tape, lang)} ${automaton ? this.view.render(automaton, scene) : nothing}
    </div>`;
  }
}

/** A mover that stays put has taken a transition only if its automaton has that loop. */
function exists(automaton: Automaton | undefined, { from, symbol, to }: Transition): boolean {
  if (from !== to || !automaton) return true;
  const { states, alphabet, table } = automaton;
  const state = states.findIndex(({ name }) => name === from);
  return table[state * alphabet.length + alphabet.indexOf(symbol)] === state;
}

/** The arrow keys scroll a focused diagram or table that does not fit, and otherwise they steer. */
function keepScrolling(event: KeyboardEvent): void {
  const { scrollWidth, clientWidth } = event.target as Element;
  if (scrollWidth > clientWidth && event.key.startsWith('Arrow')) event.stopPropagation();
}
