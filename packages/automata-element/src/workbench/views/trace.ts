/** A word on its way through the automaton: its tape, and the states that are live. */
import type { Draft } from '@fliperama/automata';
import type { Marks } from '@fliperama/automata/diagram';
import { html, nothing } from 'lit';
import type { DiagramContent } from '../../editor/diagram-panel.ts';
import { lastStop, type WorkbenchController, type Trace } from '../controller.ts';
import { renderPlayer } from './player.ts';

/** How many cells of the tape are shown on each side of the head, and how many live states are named. */
const REACH = 12;
const MOST_NAMED = 30;

/** What the diagram shows while a word is stepped through. It can still be edited. */
export function traceContent(controller: WorkbenchController, trace: Trace): DiagramContent {
  const { word, run, at } = trace;
  const last = lastStop(trace);
  const from = Math.max(0, at - REACH);
  const cells = word.slice(from, at + REACH).map((symbol, cell) => {
    const look = from + cell === at - 1 ? 'head' : from + cell < at ? 'read' : '';
    return html`<li class=${look}>${symbol}</li>`;
  });
  const say = controller.say.trace;
  const verdict =
    run.stuckOn === undefined
      ? run.accepted
        ? say.accepted
        : say.rejected
      : say.stuck(run.stuckOn);
  const silent =
    run.outputs && run.stuckOn === undefined && !controller.draft.states.some((it) => it.accepting);
  const player = renderPlayer(controller, at, last, (to) => controller.moveTrace(to));
  return {
    heading: controller.editor.renderDiagramHeading(player),
    lit: marksOf(controller.draft, trace),
    running: true,
    footer: html`<div class="panel stack explanation">
      <ol class="cells" aria-label=${say.tape}>
        ${from > 0 ? html`<li>…</li>` : nothing}${word.length > 0 ? cells : html`<li>ε</li>`}
        ${at + REACH < word.length ? html`<li>…</li>` : nothing}
      </ol>
      <p aria-live="polite">
        ${describeStop(controller, trace)}
        ${at === last && !silent ? html`<b class=${run.accepted ? 'yes' : 'no'}>${verdict}</b>` : nothing}
      </p>
    </div>`,
  };
}

function describeStop(
  { say: { trace: say } }: WorkbenchController,
  { word, run, at, language }: Trace,
): string {
  const live = run.live[at] ?? [];
  const names = live.length > MOST_NAMED ? [...live.slice(0, MOST_NAMED), '…'] : live;
  const isSet = language.kind === 'nfa' || language.kind === 'regex';
  const where = live.length === 0 ? '∅' : isSet ? `{${names.join(', ')}}` : names.join();
  const stop = at === 0 ? say.start(where) : say.after(word[at - 1] ?? '', where);
  const outputs = run.outputs?.slice(Math.max(0, at - REACH), at + 1).join(' ');
  return outputs ? `${stop} ${say.outputs(at > REACH ? `… ${outputs}` : outputs)}` : stop;
}

/** The live states, and the arrows that led to them: those on the last symbol, then the empty moves. */
function marksOf({ transitions }: Draft, { word, run, at }: Trace): Marks {
  const states = run.live[at] ?? [];
  const live = new Set(states);
  const before = new Set(run.live[at - 1]);
  const taken = transitions.filter(({ from, symbol, to }) =>
    symbol === '' ? live.has(from) : symbol === word[at - 1] && before.has(from) && live.has(to),
  );
  return { states, transitions: taken };
}
