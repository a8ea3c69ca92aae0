/** The list of divers: where each is, and with what. */
import type { Lang } from '@fliperama/common';
import type { DiveView, Item } from '@fliperama/dive-core';
import {
  badges,
  compareDivers,
  diverNames,
  scoreSum,
  tableWords,
  words,
  zoneOf,
} from '@fliperama/dive-core/internal';
import { html, nothing, type TemplateResult } from 'lit';

/** In seat order while the game runs, and ranked once it is over. */
export function renderCrew(view: DiveView, lang: Lang): TemplateResult {
  const [say, marks, { phase, rules }] = [words[lang], badges(view), view];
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
        ><small
          >${hauls.length > 1 || hauls[0] === null ? scoreSum(diver) : tableWords[lang].score}</small
        >
      </span>`;
      return html`<li class="seat-${seat} ${status}" aria-current=${marked}>
        <span class="badge" aria-hidden="true">${marked && winners ? '★' : marks[seat]}</span>
        <span class="who"
          ><b>${names[seat]}</b><small>${[say.status[status], ...place].join(' · ')}</small></span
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
