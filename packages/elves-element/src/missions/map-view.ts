/** The first screen: the day's mission, a trail through the twelve with their stars, and a friend's challenge. */
import { bestRecords, dailyTry, streakOf, type GameRecord } from '@fliperama/common/records';
import { renderBestScores, renderOpenChallenge } from '@fliperama/element-kit/records';
import { Dwarf, GreenElf } from '@fliperama/elf-army';
import {
  MOST_STARS,
  missionWords,
  modeOf,
  nextMission,
  starsEarned,
} from '@fliperama/elf-army/internal/missions';
import { missions, storyOf, type Mission } from '@fliperama/elf-army/missions';
import { html, nothing, type TemplateResult } from 'lit';
import { dwarfArt, elfArt, forestArt } from '../art.ts';
import { TRAILS, placeOnTrail } from './map.styles.ts';
import { renderStars, type Scene } from './scene.ts';
import { words } from './words/index.ts';

/** The map, between the daily and the records. */
export function renderMap(scene: Scene, fail: (error: unknown) => void): TemplateResult {
  const { lang, records, go } = scene;
  const say = { ...missionWords[lang], ...words[lang] };
  const next = nextMission(records);
  const stars = missions.reduce((sum, mission) => sum + starsEarned(records, mission), 0);
  const stop = (mission: Mission): TemplateResult => {
    const earned = starsEarned(records, mission);
    const isLast = mission === missions.at(-1);
    return html`<li>
      <button
        type="button"
        class=${earned > 0 ? 'won' : ''}
        aria-current=${mission === next ? 'step' : nothing}
        ?data-first=${mission === (next ?? missions[0])}
        @click=${() => go.mission(mission)}
      >
        ${mission === next ? html`<span class="walker green-elf" aria-hidden="true">${elfArt(new GreenElf('Rowan'))}</span>` : nothing}
        ${isLast ? html`<span class="king dwarf ${earned > 0 ? 'fallen' : ''}" aria-hidden="true">${dwarfArt(new Dwarf('Magnus'))}</span>` : nothing}
        <b>${mission.id}</b> ${renderStars(earned, lang)}
        <span class="name">${storyOf(mission, lang).title}</span>
      </button>
    </li>`;
  };
  return html`${renderDaily(scene)}
    <div class="field map" part="map">
      <div class="sky">
        ${forestArt}
        <h2>${say.missions}</h2>
        <p>${say.starCount(stars, MOST_STARS * missions.length)}</p>
      </div>
      <div class="trail">
        ${Object.entries(TRAILS).map(([name, columns]) => renderTrail(name, columns))}
        <ol>
          ${missions.map(stop)}
        </ol>
      </div>
      <p class="caption">${next ? say.invitation : say.allStars}</p>
    </div>
    ${renderRecords(scene)}
    <details class="panel">
      <summary>${say.friendsChallenge}</summary>
      ${renderOpenChallenge(lang, go.challenge, fail)}
    </details>`;
}

/** A dotted line through the stops, which winds to and fro in rows of `columns`. */
function renderTrail(name: string, columns: number): TemplateResult {
  const steps = missions.map((_, index) => {
    const { row, column } = placeOnTrail(index, columns);
    const x = column + 0.5;
    const y = row + 0.3;
    const bend = x + (row % 2 === 1 ? 0.58 : -0.58);
    if (index === 0) return `M${x} ${y}`;
    return index % columns === 0 ? `C${bend} ${y - 1} ${bend} ${y} ${x} ${y}` : `H${x}`;
  });
  const box = `0 0 ${columns} ${missions.length / columns}`;
  return html`<svg class=${name} viewBox=${box} preserveAspectRatio="none" aria-hidden="true">
    <path d=${steps.join('')} />
  </svg>`;
}

function renderDaily({ lang, records, today, go }: Scene): TemplateResult {
  const say = { ...missionWords[lang], ...words[lang] };
  const tried = dailyTry(records, today);
  const score = tried?.score;
  const streak = streakOf(records, today);
  const status =
    score === undefined
      ? say.dailyOffer
      : html`${renderStars(tried?.figures?.stars ?? 0, lang)} ${say.points(score)}`;
  return html`<div class="panel row daily top">
    <div>
      <h2>${say.daily}</h2>
      <p class="muted">${status} ${streak > 0 ? html`<b>${say.streak(streak)}</b>` : nothing}</p>
    </div>
    <button
      type="button"
      part="button"
      class=${score === undefined ? 'primary' : ''}
      @click=${go.daily}
    >
      ${tried ? (score === undefined ? say.resumeDaily : say.seeDaily) : say.playDaily}
    </button>
  </div>`;
}

/** Each mission's best win, and the best dailies. */
function renderRecords({ lang, records, go }: Scene): TemplateResult {
  const say = { ...missionWords[lang], ...words[lang] };
  const titles = new Map(missions.map((it) => [modeOf(it), storyOf(it, lang).title]));
  const wins = [...titles.keys()].flatMap((mode) => bestRecords(records, mode).slice(0, 1));
  const describe = ({ mode, day, score = 0, figures }: GameRecord): TemplateResult =>
    html`${titles.get(mode) ?? day} ${renderStars(figures?.stars ?? 0, lang)}
      <span class="muted">${say.points(score)}</span>`;
  const offer = { describe, watch: go.watch };
  return html`<details class="panel records">
    <summary>${say.records}</summary>
    <h3>${say.missions}</h3>
    ${renderBestScores(lang, wins, offer)}
    <h3>${say.bestDailies}</h3>
    ${renderBestScores(lang, bestRecords(records, 'daily').slice(0, 5), offer)}
  </details>`;
}
