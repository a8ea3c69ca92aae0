/** What is only read: the list of divers, and the narration. */
import type { Lang } from '@fliperama/common';
import type { DiveEvent, DiveView, Item } from '@fliperama/dive-core';
import { badges, compareDivers, diverNames, scoreSum, zoneOf } from '@fliperama/dive-core/internal';
import { narrate } from '@fliperama/dive-core/words';
import { html, nothing, type TemplateResult } from 'lit';
import { words } from '../words/index.ts';

/** In seat order while the game runs, and ranked once it is over. `notes` has a remark for each seat. */
export function renderCrew(
  view: DiveView,
  lang: Lang,
  notes: readonly string[] = [],
): TemplateResult {
  const say = words[lang];
  const marks = badges(view);
  const { phase, rules } = view;
  const winners = phase.type === 'over' ? phase.winners : undefined;
  const names = diverNames(view, lang);
  const crew = [...view.divers.entries()];
  if (winners) crew.sort(([, a], [, b]) => compareDivers(b, a, rules) || a.depth - b.depth);
  return html`<ul class="crew" part="crew" aria-label=${say.divers}>
    ${crew.map(([seat, diver]) => {
      const { status, depth, cargo, score, hauls } = diver;
      const ended = status === 'aboard' || status === 'drowned';
      const place = ended ? (rules === 'classic' ? [say.points(score)] : []) : [say.depth(depth)];
      const marked = winners ? winners.includes(seat) : seat === view.seat;
      const load = cargo.map(say.item).join(', ') || say.empty;
      const total = html`<span class="total" part="score">
        <b>${score}</b
        ><small>${hauls.length > 1 || hauls[0] === null ? scoreSum(diver) : say.pointsShort}</small>
      </span>`;
      return html`<li class="seat-${seat} ${status}" aria-current=${marked}>
        <span class="badge" aria-hidden="true">${marked && winners ? '★' : marks[seat]}</span>
        <span class="who"
          ><b>${names[seat]}</b
          ><small
            >${[say.status[status], ...place, notes[seat]].filter(Boolean).join(' · ')}</small
          ></span
        >
        <span class="cargo" role="img" aria-label="${say.cargo}: ${load}">${cargo.map(chip)}</span>
        ${rules === 'board' ? total : nothing}
      </li>`;
    })}
  </ul>`;
}

/** A value on a square, or face-down levels on a dark disc. */
function chip(item: Item): TemplateResult {
  return typeof item === 'number'
    ? html`<span class="chip zone-${zoneOf(item)}">${item}</span>`
    : html`<span class="chip stack zone-${Math.max(...item) - 1}">${item.join('·')}</span>`;
}

const MAX_TURNS_SHOWN = 200;

/** One entry for each turn. The newest comes first, next to the buttons. */
export function renderLog(
  view: DiveView,
  history: readonly DiveEvent[],
  lang: Lang,
): TemplateResult {
  const turns = narrate(history, view, lang).slice(-MAX_TURNS_SHOWN).reverse();
  return html`<div class="log" part="log">
    <ol tabindex="0" aria-label=${words[lang].log}>
      ${turns.map(({ seat, text }) => html`<li class="seat-${seat ?? 'none'}">${text}</li>`)}
    </ol>
  </div>`;
}
