/** The battlefield: the front ranks of both sides, in a forest at dusk. */
import type { Lang } from '@fliperama/common';
import type { Dwarf, Elf, Shot, WaveReport } from '@fliperama/elf-army';
import { formatLife } from '@fliperama/elf-army/internal';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { dwarfArt, elfArt, forestArt, kindClass, lifeBar } from './art.ts';
import type { Forces } from './forces.ts';
import { words } from './words/index.ts';

/** The most units that are drawn on a side. */
export const FRONT_RANK = 10;

/** The units that are drawn. */
export interface Front {
  readonly elves: readonly Elf[];
  readonly dwarves: readonly Dwarf[];
}

/** A small side whole, and of a large one the first units that are still in the fight. */
export function frontOf({ army, horde }: Forces): Front {
  const rank = <Unit>(all: readonly Unit[], fights: (unit: Unit) => boolean): readonly Unit[] => {
    if (all.length <= FRONT_RANK) return all;
    const fighters = all.filter(fights);
    return (fighters.length > 0 ? fighters : all).slice(0, FRONT_RANK);
  };
  return {
    elves: rank(army.elves, (elf) => elf.status === 'able'),
    dwarves: rank(horde.dwarves, (dwarf) => dwarf.alive),
  };
}

/** The picture and its caption, with a `mark` on each figure. The tables tell screen readers all that it shows. */
export function renderField(
  { forces: { army, horde }, front, shot }: { forces: Forces; front: Front; shot?: Shot },
  report: WaveReport | undefined,
  caption: string,
  lang: Lang,
  mark?: (unit: Elf | Dwarf) => unknown,
): TemplateResult {
  const say = words[lang];
  const standing = horde.dwarves.filter((dwarf) => dwarf.alive).length;

  const figure = (unit: Elf | Dwarf, look: string, art: unknown, turn = 0): unknown =>
    keyed(
      unit.name,
      html`<div
        class="unit ${look} ${unit.alive ? '' : 'fallen'} ${unit === shot?.elf || unit === shot?.dwarf ? 'active' : ''}"
        title=${unit.name}
      >
        ${art}${turn > 0 ? html`<span class="turn">${turn}</span>` : nothing}${lifeBar(unit)}
        <span class="tag"
          ><b>${unit.name}</b> ${formatLife(unit, lang, unit.life < 10 ? 1 : 0)}</span
        >${mark?.(unit)}
      </div>`,
    );
  const elfFigure = (elf: Elf): unknown => {
    const turn = (report?.volleys.findIndex((volley) => volley.elf.name === elf.name) ?? -1) + 1;
    const look = `${kindClass(elf)} ${report && !turn ? 'resting' : ''}`;
    return figure(elf, look, elfArt(elf), turn);
  };
  const side = (name: string, figures: readonly unknown[], size: number): TemplateResult =>
    html`<div class="side ${name}" aria-hidden="true">
      ${figures}
      ${size > figures.length ? html`<p>${say.more(size - figures.length)}</p>` : nothing}
    </div>`;
  const dwarfFigure = (dwarf: Dwarf): unknown => figure(dwarf, 'dwarf', dwarfArt(dwarf));

  return html`<div class="field" part="field">
    <div class="sky">
      ${forestArt}
      <p>${say.armyLeft(army.groupByStatus().able.length, army.elves.length)}</p>
      <p>${say.hordeLeft(standing, horde.dwarves.length)}</p>
    </div>
    <div class="ground">
      ${side('army', front.elves.map(elfFigure), army.elves.length)}
      ${side('horde', front.dwarves.map(dwarfFigure), horde.dwarves.length)}
    </div>
    <p class="caption">${caption}</p>
    <div class="air"></div>
  </div>`;
}
