/** The judge's two cards: the blind spots and the catch rate, each beside its par. */
import { button, withValue } from '@fliperama/automata-element/editor';
import { formatNumber } from '@fliperama/common';
import { builtInMaze } from '@fliperama/pacman-dfa';
import { parFor, type Par } from '@fliperama/pacman-dfa/champions';
import type { BlindSpots } from '@fliperama/pacman-dfa/judge';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ghostEditorWords } from '../../words/index.ts';
import { icons } from '../icons.ts';
import type { Lab } from '../lab.ts';
import { MINE } from '../play/lab-game.ts';

const MOST_STATES_NAMED = 8;

/** A line of quiet text. */
export const hint = (text: string): TemplateResult => html`<p class="muted">${text}</p>`;

/** Stands in for a figure that is not there. */
const pending = ({ workspace, say }: Lab): TemplateResult =>
  hint(workspace.check.valid ? say.judge.working : say.judge.invalid);

/** Beside another mover's diagram, a figure says whose it is. */
export function owner({ game, workspace, say, lang }: Lab): unknown {
  return game.watched === MINE
    ? nothing
    : say.judge.about(workspace.draft.name || ghostEditorWords[lang].unnamed);
}

/** The card that marks the blind spots on the maze, and follows the edits while it is on. */
export function renderSpotsCard(lab: Lab): TemplateResult {
  const { judge } = lab;
  const { wants } = judge;
  const { spots } = judge.findings;
  const say = lab.say.judge;
  return html`<div class="panel finding spots" part="findings">
    ${button(say.blindSpots, () => judge.toggle('spots'), { icon: icons.spots, pressed: wants.spots })}
    <div aria-live="polite">${wants.spots ? renderSpots(lab) : hint(say.blindHint)}</div>
    ${wants.spots && spots ? renderPar(lab, 'blindSpots', spots.safeTiles.length + spots.undecidedTiles.length) : nothing}
    ${wants.spots && spots ? renderLoop(lab, spots) : nothing}
  </div>`;
}

/** The card that measures the catch rate, and follows the edits while it is on. */
export function renderGradeCard(lab: Lab): TemplateResult {
  const { judge } = lab;
  const { wants } = judge;
  const { grade } = judge.findings;
  const say = lab.say.judge;
  return html`<div class="panel finding grade" part="findings">
    ${button(say.catchRate, () => judge.toggle('grade'), { icon: icons.grade, pressed: wants.grade })}
    <div aria-live="polite">${wants.grade ? renderGrade(lab) : hint(say.rateHint)}</div>
    ${wants.grade && grade ? renderPar(lab, 'catchRate', grade.catchRate) : nothing}
    ${wants.grade ? renderGauge(lab) : nothing}
  </div>`;
}

/** The best known figure for as many states as are drawn. It was set on the `full` maze, and holds on no other. */
function renderPar(lab: Lab, figure: keyof Par, own: number): unknown {
  const { game, workspace, lang } = lab;
  const say = lab.say.par;
  if (game.live.scene.maze.rows.join() !== builtInMaze('full').rows.join()) return nothing;
  const states = workspace.draft.states.length;
  const par = parFor(states)[figure];
  const isRate = figure === 'catchRate';
  const lead = isRate ? own - par : par - own;
  return html`<p class="wide par">
    ${say.best(states)} <b>${isRate ? `${percent(par, lab)}%` : formatNumber(par, lang)}</b>.
    ${lead < 0 ? nothing : html`<b class="reached">★ ${lead > 0 ? say.beaten : say.matched}</b>`}
  </p>`;
}

function renderSpots(lab: Lab): TemplateResult {
  const { judge, lang } = lab;
  const { spots } = judge.findings;
  const say = lab.say.judge;
  if (!spots) return pending(lab);
  const safe = spots.safeTiles.length;
  const undecided = spots.undecidedTiles.length;
  const tiles = formatNumber(spots.tiles, lang);
  return html`<p>
    ${owner(lab)}
    ${safe + undecided > 0 ? say.safe(formatNumber(safe, lang), tiles) : say.noneSafe(tiles)}
    ${undecided > 0 ? say.undecided(formatNumber(undecided, lang)) : nothing}
  </p>`;
}

/** A slider through the safe tiles, which does for the keyboard what a click on the maze does. */
function renderLoop({ judge, say: { judge: say } }: Lab, { safeTiles }: BlindSpots): unknown {
  if (safeTiles.length === 0) return nothing;
  const { tile, findings } = judge;
  const { loop = [] } = findings.hunt ?? {};
  const place = tile ? say.place(tile.x, tile.y) : say.chooseTile;
  const names = [...new Set(loop.map(({ state }) => state))];
  const states = names.slice(0, MOST_STATES_NAMED).join(', ');
  const cut = names.length > MOST_STATES_NAMED ? '…' : '';
  return html`<div class="wide">
    <div class="row tight slider">
      <input
        type="range"
        aria-label=${say.tile}
        aria-valuetext=${place}
        min="-1"
        max=${safeTiles.length - 1}
        .value=${live(String(tile ? safeTiles.indexOf(tile) : -1))}
        @input=${withValue((at) => judge.choose(safeTiles[Number(at)]))}
      />
    </div>
    <p class="muted" aria-live="polite">
      ${tile && findings.hunt ? say.loop(place, loop.length, states + cut) : place}
    </p>
  </div>`;
}

/** A share from 0 to 1, as a number of hundredths. */
export function percent(share: number, { lang }: Lab, decimals = 1): string {
  return formatNumber(100 * share, lang, decimals);
}

function renderGrade(lab: Lab): TemplateResult {
  const { grade } = lab.judge.findings;
  const say = lab.say.judge;
  if (!grade) return pending(lab);
  return html`<p>${owner(lab)} ${say.rate(percent(grade.catchRate, lab), grade.games)}</p>`;
}

/** The rate as a bar, with a notch for the red ghost's. */
function renderGauge(lab: Lab): unknown {
  const { grade, yardstick, forks } = lab.judge.findings;
  if (!grade || !yardstick) return nothing;
  const low = percent(grade.interval.low, lab);
  const high = percent(grade.interval.high, lab);
  return html`<div class="wide">
    <svg class="gauge" viewBox="0 0 100 6" preserveAspectRatio="none" aria-hidden="true">
      <rect class="track" y="1" width="100" height="4" />
      <rect class="filled" y="1" width=${100 * grade.catchRate} height="4" />
      <path class="yardstick" d="M${100 * yardstick.catchRate} 0v6" />
    </svg>
    <p class="muted">${lab.say.judge.method(low, high, percent(yardstick.catchRate, lab))}</p>
    ${forks?.forks ? hint(lab.say.forks.graded(percent(forks.byRules / forks.forks, lab, 0))) : nothing}
  </div>`;
}
