/** The battle's caption and controls. */
import type { Lang } from '@fliperama/common';
import type { Shot, WaveReport } from '@fliperama/elf-army';
import { battleEnd } from '@fliperama/elf-army/internal';
import { html, type TemplateResult } from 'lit';
import { button } from './controls.ts';
import type { Forces } from './forces.ts';
import { SPEEDS, type Playback } from './playback.ts';
import { words } from './words/index.ts';

/** What one arrow did. */
export function narrate({ elf, dwarf, wasted, killed }: Shot, lang: Lang): string {
  return words[lang][killed ? 'kill' : wasted ? 'waste' : 'hit'](elf.name, dwarf.name);
}

/** The line under the field: the arrow in the air, or else how things stand. */
export function captionOf(
  { army, horde }: Forces,
  report: WaveReport | undefined,
  { showing }: Playback,
  lang: Lang,
): string {
  const say = words[lang];
  if (showing?.shot && report) {
    return `${words[lang].arrow(showing.fired, report.shots)}: ${narrate(showing.shot, lang)}`;
  }
  const end = battleEnd(army, horde);
  return end ? say.ends[end] : report ? say.outcome(report) : say.ready;
}

/** What the battle's buttons ask of the element. */
export interface BattleActions {
  readonly wave: number;
  readonly over: boolean;
  readonly sound: unknown;
  attack(): void;
  step(): void;
  reset(): void;
}

/** Attack and reset, around the playback's own controls. */
export function renderActions(playback: Playback, does: BattleActions, lang: Lang): TemplateResult {
  const say = words[lang];
  const playing = !!playback.showing;
  const setSpeed = ({ target }: Event): void => {
    playback.speed = Number((target as HTMLSelectElement).value);
  };
  return html`<div class="row actions">
    ${button('attack', does.wave > 0 ? say.attackAgain : say.attack, does.attack, !does.over)}
    ${button('pause', playback.paused ? say.play : say.pause, () => playback.toggle(), playing)}
    ${button('step', say.step, does.step, !does.over, playing)}
    ${button('skip', say.skip, () => playback.skip(), playing)}
    <select aria-label=${say.speed} title=${say.speed} @change=${setSpeed}>
      ${SPEEDS.map(
        (speed) =>
          html`<option value=${speed} ?selected=${speed === playback.speed}>${speed}×</option>`,
      )}
    </select>
    ${button('reset', say.reset, does.reset)} ${does.sound}
  </div>`;
}
