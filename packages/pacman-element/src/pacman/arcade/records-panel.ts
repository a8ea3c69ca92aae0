/** The panel of best scores, with the box for a friend's challenge. */
import { formatNumber, type Lang } from '@fliperama/common';
import { bestRecords, dayOf, streakOf, type GameRecord } from '@fliperama/common/records';
import { renderBestScores, renderOpenChallenge } from '@fliperama/element-kit/records';
import { DAILY, listModes } from '@fliperama/pacman-dfa/internal/scores';
import { scoreWords } from '@fliperama/pacman-dfa/internal/words';
import { html, nothing } from 'lit';
import { arcadeWords, pageWords } from '../../words/index.ts';
import type { ArcadeState } from './state.ts';

const SHOWN = 5;

/** The records of one mode at a time: at first, that of the game on show. */
export function renderRecords(arcade: ArcadeState, lang: Lang): unknown {
  const { stored, keeper, host } = arcade;
  const { element, fail } = host;
  if (!element.storageKey) return nothing;
  const say = arcadeWords[lang];
  const streak = streakOf(stored, dayOf(new Date()));
  const current = arcade.day ? DAILY : keeper.mode;
  const modes = listModes(lang).filter(
    ({ name }) => name === current || stored.some(({ mode }) => mode === name),
  );
  const listed = arcade.listed ?? current ?? modes[0]?.name ?? '';
  const pick = ({ target }: Event): void => {
    arcade.listed = (target as HTMLSelectElement).value;
    element.requestUpdate();
  };
  const describe = ({ score = 0, figures }: GameRecord): unknown =>
    html`${formatNumber(score, lang)}
      <small class="muted">${pageWords[lang].level}&nbsp;${figures?.['level'] ?? 1}</small>`;
  const watch = (code: string): void => void arcade.watch(code).catch(fail);
  return html`<details class="panel records">
    <summary>${say.records}</summary>
    <select aria-label=${say.mode} ?hidden=${modes.length === 0} @change=${pick}>
      ${modes.map(
        ({ name, label }) =>
          html`<option value=${name} .selected=${name === listed}>${label}</option>`,
      )}
    </select>
    ${renderBestScores(lang, bestRecords(stored, listed).slice(0, SHOWN), { describe, watch })}
    ${current ? nothing : html`<p class="muted">${say.unranked}</p>`}
    ${streak > 0 ? html`<p>${scoreWords[lang].streak(streak)}</p>` : nothing}
    ${renderOpenChallenge(lang, (text) => void arcade.accept(text).catch(fail), fail)}
  </details>`;
}
