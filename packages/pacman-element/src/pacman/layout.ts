/** The element's whole template: the cabinet with its overlay, and the column beside it. */
import { formatNumber, type Lang } from '@fliperama/common';
import { inlineNotice, type Sound } from '@fliperama/element-kit';
import type { Difficulty } from '@fliperama/pacman-dfa';
import { html, nothing, type TemplateResult } from 'lit';
import { pageWords, replayWords } from '../words/index.ts';
import type { ArcadeHooks, CardParts } from './arcade/hooks.ts';
import type { Controls } from './controls/controls.ts';
import { renderPad } from './controls/steering.ts';
import type { Inspector } from './inspector.ts';
import type { SessionView } from './title.ts';
import {
  button,
  renderDifficulty,
  renderHud,
  renderMazeWarnings,
  renderRules,
  renderStates,
} from './views.ts';

/** What is shown. */
export interface LayoutState {
  readonly lang: Lang;
  /** Absent while the settings are being read, or are `refused`. */
  readonly session?: SessionView;
  readonly refused: boolean;
  /** Present with `show-automata`. */
  readonly inspector?: Inspector;
  /** Present once the daily, a challenge, records or full screen are wanted. */
  readonly arcade?: ArcadeHooks;
  /** Without the panel of states. */
  readonly casual: boolean;
  readonly difficulty: Difficulty;
  /** Workers are blocked. */
  readonly inline: boolean;
  readonly sound: Sound;
}

/** Everything inside the frame. */
export function renderLayout(shown: LayoutState, controls: Controls): TemplateResult {
  const { lang, session, inspector, arcade } = shown;
  const say = pageWords[lang];
  const replays = replayWords[lang];
  const { mode = 'title', best = 0, demo, choice } = session ?? {};
  const now = session?.live.scene.now;
  const playing = mode === 'playing';
  const begin = choice?.replay ? replays.watch : say.play;
  const toggles = { title: begin, playing: say.pause, paused: say.resume, over: begin };
  const spectating = choice?.replay ? replays.running : demo && say.demoRunning;
  const note = shown.inline ? inlineNotice[lang] : say.threads(1 + (now?.ghosts.length ?? 0));
  const watching = inspector && { watched: inspector.watched, watch: controls.watch };
  const states = now ? renderStates(lang, now, note, watching) : nothing;
  // With no full screen the game can still fill a window, though that is no gain in a frame.
  const canFill = document.fullscreenEnabled || (self === top && 'popover' in document.body);
  // The wrapper can hold the focus, so a click anywhere in it does not count as leaving the game.
  return html`<div
    class="game ${inspector ? 'inspecting' : ''}"
    tabindex="-1"
    ?hidden=${shown.refused}
    @keydown=${controls.key}
  >
    <div
      class="cabinet ${session?.steered ? 'steering' : ''}"
      part="cabinet"
      data-keys
      tabindex="0"
      role="application"
      aria-label=${say.board}
      aria-describedby="hint"
      @pointerdown=${controls.swipe}
      @pointermove=${controls.swipe}
    >
      ${arcade?.banner(lang)} ${renderHud(lang, now, best)}
      <canvas width="293" height="313" aria-hidden="true"></canvas>
      ${session && !playing ? renderOverlay(shown, session, controls) : nothing}
    </div>
    <div class="side">
      ${renderPad(lang, controls.steer)}
      <div class="row main">
        ${button(toggles[mode], controls.toggle)} ${shown.sound.button(lang)}
        <button
          type="button"
          part="button"
          aria-pressed=${!!arcade?.full}
          ?hidden=${!canFill}
          @click=${controls.fullScreen}
        >
          ${say.fullScreen}
        </button>
      </div>
      <p class="muted" id="hint">${(playing && spectating) || say.pageKeys}</p>
      ${session && renderMazeWarnings(lang, session.live.scene.maze)} ${arcade?.panel(lang)}
      ${inspector || shown.casual ? nothing : states}
      <div class="row replays">
        <button
          type="button"
          part="button"
          ?disabled=${mode === 'title'}
          @click=${controls.saveReplay}
        >
          ${replays.save}
        </button>
        ${button(replays.open, controls.openReplay)}
      </div>
      ${renderRules(lang)}
    </div>
    ${inspector && now ? html`<div class="side automata">${states}${inspector.render(now, lang)}</div>` : nothing}
  </div>`;
}

/** A card over the maze. In a pause it is a bar along its top, or its bottom if Pac-Man is up there. */
function renderOverlay(
  shown: LayoutState,
  session: SessionView,
  controls: Controls,
): TemplateResult {
  const { lang } = shown;
  const { mode, live, choice } = session;
  const { replay } = choice;
  const say = pageWords[lang];
  const replays = replayWords[lang];
  const result = say.result(formatNumber(live.scene.now.score, lang), live.scene.now.level);
  const paused = mode === 'paused';
  const [before, after]: [Card, Card] = replay
    ? [
        [replays.title, `${say.score}: ${formatNumber(replay.score, lang)}`, replays.watch],
        [replays.ended, result, replays.again],
      ]
    : [
        [say.title, say.tagline, say.play],
        [say.gameOver, result, say.playAgain],
      ];
  const [title, text, play] = paused
    ? [say.paused, result, say.resume]
    : mode === 'over'
      ? after
      : before;
  const played = mode === 'over' && !session.demo;
  const offer = played ? button(say.dare, controls.share) : button(say.demo, controls.demo);
  const other = paused || replay ? button(say.newGame, controls.quit) : offer;
  const below =
    paused || replay ? nothing : renderDifficulty(lang, shown.difficulty, controls.choose);
  const usual: CardParts = { title, text, play, other, below };
  const card = shown.arcade?.card(lang, usual) ?? usual;
  const edge = live.scene.now.pacman.y < live.scene.maze.height / 3 ? 'low' : '';
  return html`<div class="overlay ${mode} ${edge}" part="overlay">
    <div class="card">
      <h2>${card.title}</h2>
      <p>${card.text}</p>
      <div class="row">
        ${button(card.play, controls.toggle, card.sharing ? '' : 'primary')} ${card.other}
      </div>
      ${card.below}
    </div>
  </div>`;
}

type Card = readonly [title: string, text: string, play: string];
