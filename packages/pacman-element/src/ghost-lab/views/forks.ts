/** Shows the forks at which the rules chose for a ghost: as a diamond on the maze and on the tape. */
import { renderTape } from '@fliperama/automata-element';
import { formatNumber } from '@fliperama/common';
import type { Direction } from '@fliperama/pacman-dfa';
import { ghostDialect } from '@fliperama/pacman-dfa/internal';
import { html, nothing, type TemplateResult } from 'lit';
import type { Pen } from '../../pacman/board/sprites.ts';
import type { Lab } from '../lab.ts';
import { MINE } from '../play/lab-game.ts';
import { isFork, type Tape } from '../play/timeline.ts';
import { percent } from './findings.ts';

/** Older marks fade, so that the maze shows where the ghost has been lately. */
const MOST_MARKS = 8;
const quarterTurns: Record<Direction, number> = { right: 0, down: 1, left: 2, up: 3 };

/** The tape, with the rules' choices among the symbols if they are wanted. */
export function renderMarkedTape(tape: Tape, { game, say, lang }: Lab): TemplateResult {
  const cells = tape
    .filter((it) => game.showsForks || !isFork(it))
    .map((it) =>
      isFork(it)
        ? { note: `◆${ghostDialect.glyphs?.[it.way]}`, label: say.forks.mark(say.moves[it.way]) }
        : it.symbol,
    );
  return renderTape(cells, lang);
}

/** What a diamond means, and the rules' share of the watched ghost's forks since it last changed. */
export function renderForkShare(lab: Lab): unknown {
  const { game, workspace, lang } = lab;
  if (!game.showsForks) return nothing;
  const say = lab.say.forks;
  const { forks = 0, byRules = 0 } = game.forkCount ?? {};
  const count = (number: number): string => formatNumber(number, lang);
  // The last valid ghost plays on, but its share would be taken for the draft's.
  const share = forks > 0 && (workspace.check.valid || game.watched !== MINE);
  return html`<p class="muted forks">
    <span aria-hidden="true">◆</span> ${say.legend}
    <b>${share ? say.soFar(count(byRules), count(forks), percent(byRules / forks, lab, 0)) : ''}</b>
  </p>`;
}

/** Draws a diamond on each of a tape's latest forks, with an arrow for the way taken. */
export function drawForks(pen: Pen, tape: Tape): void {
  tape
    .filter(isFork)
    .slice(-MOST_MARKS)
    .forEach(({ x, y, way }, at, { length }) => {
      pen.save();
      pen.translate(x, y);
      pen.rotate((quarterTurns[way] * Math.PI) / 2);
      pen.globalAlpha = 1 - (0.6 * (length - 1 - at)) / MOST_MARKS;
      pen.fillStyle = '#7ff0ff';
      pen.fill(new Path2D('M-.85 0 0-.85.85 0 0 .85z'));
      pen.strokeStyle = '#08061a';
      pen.lineWidth = 0.16;
      pen.stroke(new Path2D('M-.42 0h.8M.04-.34.38 0 .04.34'));
      pen.restore();
    });
}
