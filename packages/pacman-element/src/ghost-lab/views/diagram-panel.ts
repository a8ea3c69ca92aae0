/** The chosen mover's live diagram with its tape, and the editor's panel beside it. */
import { button, select, type Choice } from '@fliperama/automata-element/editor';
import { builtInAutomaton, draftOf, ghostNames, type BuiltInName } from '@fliperama/pacman-dfa';
import { ghostLabel } from '@fliperama/pacman-dfa/internal/words';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ghostEditorWords, pageWords } from '../../words/index.ts';
import type { Lab } from '../lab.ts';
import { MINE } from '../play/lab-game.ts';
import type { Reading } from '../play/reading.ts';
import { renderForkShare, renderMarkedTape } from './forks.ts';

/** The built-in automaton of each mover. The student's ghost has none. */
const builtIns: readonly (BuiltInName | undefined)[] = ['pacman', undefined, ...ghostNames];

/** Whether the diagram on show is that of a mover in the game. Only then has it a light and a tape. */
export function isLit({ game, workspace }: Lab): boolean {
  return game.watched === MINE ? workspace.hasValidVersion : !!game.mover;
}

/** The choice of mover, the diagram and the tape. The student's own diagram can be drawn on. */
export function renderDiagramPanel(lab: Lab): TemplateResult {
  const { game, editor, lang } = lab;
  const { state: current, last, tape }: Reading = isLit(lab) ? game.reading : { tape: [] };
  const name = builtIns[game.watched];
  return editor.renderDiagram({
    heading: lab.still(renderHeading),
    footer: html`${guard([tape, lang, game.showsForks], () => renderMarkedTape(tape, lab))}
    ${renderForkShare(lab)}`,
    machine: name && builtInAutomaton(name),
    current,
    last,
    running: game.playing,
  });
}

function renderHeading({ game, editor, say, lang }: Lab): TemplateResult {
  const label = (name?: BuiltInName): string => {
    if (name === 'pacman') return pageWords[lang].title;
    return name ? ghostLabel(name, lang) : ghostEditorWords[lang].unnamed;
  };
  const movers = builtIns.map((name, mover): Choice => [String(mover), label(name)]);
  const picker = select(say.game.watch, movers, String(game.watched), (it) =>
    game.watch(Number(it)),
  );
  return editor.renderDiagramHeading(picker, game.watched !== MINE);
}

/** The editor's form, or what stands in its place while a built-in automaton is watched. */
export function renderEditorPanel(lab: Lab): TemplateResult {
  const { game, editor, workspace, ghost, lang } = lab;
  const say = lab.say.editor;
  const note = workspace.hasValidVersion
    ? say.playsOn
    : say.otherPlays(ghost.name || ghostEditorWords[lang].unnamed);
  return html`<div
    class="panel editor"
    part="editor"
    role="group"
    aria-label=${say.title}
    tabindex="-1"
  >
    ${game.watched === MINE ? editor.renderForm(note) : renderReadOnly(lab)}
  </div>`;
}

function renderReadOnly(lab: Lab): TemplateResult {
  const { game } = lab;
  const say = lab.say.game;
  const name = builtIns[game.watched] ?? 'pacman';
  const copy = (): void => lab.editor.open(draftOf(builtInAutomaton(name)), name);
  const absent = html`<p>${say.absent}</p>
    ${button(say.startFullGame, () => game.restart(true))}`;
  return html`<p>${say.readOnly}</p>
    ${game.mover ? nothing : absent}
    ${button(say.backToMine, () => game.watch(MINE), { primary: true })}
    ${button(say.editCopy, copy)}`;
}
