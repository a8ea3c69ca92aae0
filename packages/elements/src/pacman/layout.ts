/** The element's whole template: the cabinet with its overlay, and the column beside it. */
import { formatNumber, type Lang } from '@fliperama/common';
import type { Difficulty, Snapshot } from '@fliperama/pacman-dfa';
import { words } from '@fliperama/pacman-dfa/words';
import { html, nothing, type TemplateResult } from 'lit';
import { inlineNotice } from '../shared/page-adapter.ts';
import type { Sound } from '../shared/sound.ts';
import { renderPad, type Steer } from './controls/steering.ts';
import { renderDifficulty, renderHud, renderRules, renderStates } from './views.ts';

/** Where the player is. */
export type Mode = 'title' | 'playing' | 'paused' | 'over';

/** What is shown. */
export interface Facts {
  readonly lang: Lang;
  readonly mode: Mode;
  /** Absent while the settings are being read, or are `refused`. */
  readonly now?: Snapshot;
  readonly refused: boolean;
  readonly best: number;
  readonly demo: boolean;
  readonly difficulty: Difficulty;
  /** Workers are blocked. */
  readonly inline: boolean;
  readonly sound: Sound;
}

/** What the player can do. */
export interface Controls {
  /** Pauses, or else plays. */
  readonly toggle: () => void;
  readonly demo: () => void;
  readonly quit: () => void;
  readonly choose: (difficulty: Difficulty) => void;
  readonly steer: Steer;
  readonly key: (event: KeyboardEvent) => void;
  readonly swipe: (event: PointerEvent) => void;
}

/** Everything inside the frame. */
export function renderLayout(facts: Facts, controls: Controls): TemplateResult {
  const { lang, mode, now } = facts;
  const say = words[lang];
  const playing = mode === 'playing';
  const toggles = { title: say.play, playing: say.pause, paused: say.resume, over: say.play };
  const note = facts.inline ? inlineNotice[lang] : say.threads(1 + (now?.ghosts.length ?? 0));
  // The wrapper can hold the focus, so a click anywhere in it does not count as leaving the game.
  return html`<div class="game" tabindex="-1" ?hidden=${facts.refused} @keydown=${controls.key}>
    <div
      class="cabinet ${playing ? 'steering' : ''}"
      part="cabinet"
      tabindex="0"
      role="application"
      aria-label=${say.board}
      aria-describedby="hint"
      @pointerdown=${controls.swipe}
      @pointermove=${controls.swipe}
    >
      ${renderHud(lang, now, facts.best)}
      <canvas width="293" height="313" aria-hidden="true"></canvas>
      ${now && !playing ? renderOverlay(facts, now, controls) : nothing}
    </div>
    <div class="side">
      ${renderPad(lang, controls.steer)}
      <div class="row">${button(toggles[mode], controls.toggle)} ${facts.sound.button(lang)}</div>
      <p class="muted" id="hint">${playing && facts.demo ? say.demoRunning : say.pageKeys}</p>
      ${now ? renderStates(lang, now, note) : nothing} ${renderRules(lang)}
    </div>
  </div>`;
}

/** A card over the maze. In a pause it is a bar at the top, so that the player sees what comes next. */
function renderOverlay(facts: Facts, now: Snapshot, controls: Controls): TemplateResult {
  const { lang, mode } = facts;
  const say = words[lang];
  const result = say.result(formatNumber(now.score, lang), now.level);
  const paused = mode === 'paused';
  const [title, text, play] = paused
    ? [say.paused, result, say.resume]
    : mode === 'over'
      ? [say.gameOver, result, say.playAgain]
      : [say.title, say.tagline, say.play];
  return html`<div class="overlay ${mode}" part="overlay">
    <div class="card">
      <h2>${title}</h2>
      <p>${text}</p>
      <div class="row">
        ${button(play, controls.toggle, 'primary')}
        ${paused ? button(say.newGame, controls.quit) : button(say.demo, controls.demo)}
      </div>
      ${paused ? nothing : renderDifficulty(lang, facts.difficulty, controls.choose)}
    </div>
  </div>`;
}

function button(label: string, act: () => void, look = ''): TemplateResult {
  return html`<button type="button" part="button" class=${look} @click=${act}>${label}</button>`;
}
