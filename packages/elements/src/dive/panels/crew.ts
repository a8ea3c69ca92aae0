/** The list of divers: where each is, and with what. */
import type { Lang } from '@fliperama/common';
import type { DiveView } from '@fliperama/dive-core';
import { badges, faceUp, zoneOf } from '@fliperama/dive-core/internal';
import { words } from '@fliperama/dive-core/words';
import { html, type TemplateResult } from 'lit';

/** In seat order while the game runs, and ranked once it is over. */
export function renderCrew(view: DiveView, lang: Lang): TemplateResult {
  const [say, marks, { phase }] = [words[lang], badges(view), view];
  const winners = phase.type === 'over' ? phase.winners : undefined;
  const crew = [...view.divers.entries()];
  if (winners) crew.sort(([, a], [, b]) => b.score - a.score || a.depth - b.depth);
  return html`<ul class="crew" part="crew" aria-label=${say.divers}>
    ${crew.map(([seat, { name, status, depth, cargo, score }]) => {
      const place =
        status === 'aboard' || status === 'drowned' ? say.points(score) : say.depth(depth);
      const marked = winners ? winners.includes(seat) : seat === view.seat;
      return html`<li class="seat-${seat} ${status}" aria-current=${marked}>
        <span class="badge" aria-hidden="true">${marked && winners ? '★' : marks[seat]}</span>
        <span class="who"><b>${name}</b><small>${say.status[status]} · ${place}</small></span>
        <span class="cargo" role="img" aria-label="${say.cargo}: ${cargo.join(', ') || say.empty}">
          ${faceUp(cargo).map((value) => html`<span class="chip zone-${zoneOf(value)}">${value}</span>`)}
        </span>
      </li>`;
    })}
  </ul>`;
}
