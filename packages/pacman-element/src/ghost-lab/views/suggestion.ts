/** The card that looks for one helpful edit, and leaves it to the student to apply. */
import type { Edit } from '@fliperama/automata/editing';
import { button } from '@fliperama/automata-element/editor';
import { formatNumber } from '@fliperama/common';
import { MAX_SUGGEST_STATES, type Suggestion } from '@fliperama/pacman-dfa/internal';
import { applyGhostEdit } from '@fliperama/pacman-dfa/internal/editing';
import { html, nothing, type TemplateResult } from 'lit';
import { icons } from '../icons.ts';
import type { Lab } from '../lab.ts';
import { MINE } from '../play/lab-game.ts';
import { hint, owner, percent } from './findings.ts';

/** The one button that starts a search also cancels it, so the focus stays where it is. */
export function renderSuggestionCard(lab: Lab): TemplateResult {
  const { suggester, workspace } = lab;
  const { searching, report } = suggester;
  const say = lab.say.suggestion;
  const refusal = !workspace.check.valid
    ? lab.say.judge.invalid
    : workspace.draft.states.length > MAX_SUGGEST_STATES && say.tooLarge(MAX_SUGGEST_STATES);
  const start = (): void => void suggester.search();
  return html`<div class="panel finding suggestion" part="findings" tabindex="-1">
    ${
      searching
        ? button(say.cancel, () => suggester.dismiss())
        : button(say.suggest, start, { icon: icons.suggest, idle: !!refusal })
    }
    <div aria-live="polite">${refusal ? hint(refusal) : renderOutcome(lab)}</div>
    ${searching ? renderProgress(lab) : report?.best ? renderOffer(lab, report, report.best) : nothing}
  </div>`;
}

function renderOutcome(lab: Lab): unknown {
  const { suggester, workspace, lang } = lab;
  const { searching, report, applied } = suggester;
  const say = lab.say.suggestion;
  if (searching) return hint(say.searching);
  if (applied === workspace.draft)
    return html`<p class="row">${say.applied} ${button(say.undo, () => workspace.undo())}</p>`;
  if (!report) return hint(say.hint);
  const edits = formatNumber(report.edits, lang);
  if (!report.best) return html`<p>${owner(lab)} ${say.none(edits)}</p>`;
  return html`<p>
    ${owner(lab)} ${say.best(edits)} <strong>${describeEdit(report.best.edit, lab)}</strong>
  </p>`;
}

function renderProgress({ suggester: { report }, say, lang }: Lab): TemplateResult {
  const count = (edits = 0): string => formatNumber(edits, lang);
  return html`<label class="wide muted">
    <progress max=${report?.edits ?? 1} value=${report?.tried ?? 0}></progress>
    ${report ? say.suggestion.tried(count(report.tried), count(report.edits)) : say.judge.working}
  </label>`;
}

function describeEdit({ start = '', output, remove, add }: Edit, lab: Lab): string {
  const say = lab.say.suggestion;
  if (output) {
    const listed = lab.workspace.check.automaton?.states.find(({ name }) => name === output.state);
    return say.moves(output.state, listed?.moves.join(', ') ?? '', output.moves.join(', '));
  }
  if (remove && add)
    return remove.to === add.to ? say.symbol(remove, add.symbol) : say.target(remove, add.to);
  if (remove) return say.remove(remove);
  return add ? say.add(add) : say.start(start);
}

/** The figures before and after the edit, and the choice. */
function renderOffer(
  lab: Lab,
  { before, games }: Suggestion,
  { edit, after }: NonNullable<Suggestion['best']>,
): TemplateResult {
  const { suggester, workspace, lang } = lab;
  const { suggestion: say, judge } = lab.say;
  const apply = (): void => {
    workspace.select(edit.output?.state ?? (edit.remove ?? edit.add)?.from ?? edit.start ?? '');
    workspace.change(applyGhostEdit(workspace.draft, edit));
    suggester.applied = workspace.draft;
    lab.game.watch(MINE);
  };
  return html`<div class="wide offer">
    <table class="figures">
      <tr>
        <td></td>
        <th scope="col">${say.before}</th>
        <th scope="col">${say.after}</th>
      </tr>
      <tr>
        <th scope="row">${judge.blindSpots}</th>
        ${[before, after].map((it) => html`<td>${formatNumber(it.blindSpots, lang)}</td>`)}
      </tr>
      <tr>
        <th scope="row">${judge.catchRate}</th>
        ${[before, after].map((it) => html`<td>${percent(it.catches / games, lab)}%</td>`)}
      </tr>
    </table>
    <div class="row">
      ${button(say.apply, apply, { primary: true })}
      ${button(say.dismiss, () => suggester.dismiss())}
    </div>
  </div>`;
}
