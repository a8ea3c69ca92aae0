/** The maze, and the controls of its time. */
import {
  button,
  checkbox,
  select,
  withValue,
  type Choice,
} from '@fliperama/automata-element/editor';
import { formatNumber } from '@fliperama/common';
import { FRAME_RATE } from '@fliperama/pacman-dfa';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { pageWords } from '../../words/index.ts';
import { keyListener, renderPad, swipeListener } from '../../pacman/controls/steering.ts';
import { renderMazeWarnings } from '../../pacman/views.ts';
import { icons } from '../icons.ts';
import { pointUnder } from '../judge/overlay.ts';
import type { Lab } from '../lab.ts';
import { LOOK_AHEAD } from '../play/lab-game.ts';
import { isLit } from './diagram-panel.ts';

const speeds: readonly Choice[] = [
  ['1', '1×'],
  ['0.5', '½×'],
  ['0.25', '¼×'],
  ['0.1', '⅒×'],
];

/** The game's column. The keys steer while the focus is in it. */
export function renderGamePanel(lab: Lab): TemplateResult {
  const { game, still } = lab;
  const key = keyListener({
    steer: (direction) => game.steer(direction),
    toggle: () => game.play(!game.playing),
    pause: () => {
      const { playing } = game;
      game.play(false);
      return playing;
    },
  });
  return html`<div class="play" part="game" tabindex="-1" @keydown=${key}>
    ${still(renderMaze)} ${still(renderTimeControls)} ${renderTimeline(lab)}
    ${still(renderRuleSwitches)}
    ${still(({ lang }) => renderMazeWarnings(lang, game.live.scene.maze))}
  </div>`;
}

/** The maze. A click on it picks a blind spot. */
function renderMaze({ game, judge, say }: Lab): TemplateResult {
  const steered = game.playing && !game.autopilot;
  const swipe = swipeListener((direction) => steered && game.steer(direction));
  const pick = (event: MouseEvent): void => {
    const { width, height } = game.live.scene.maze;
    if (judge.wants.spots) judge.choose(pointUnder(event, width, height));
  };
  return html`<div
    class="cabinet ${steered ? 'steering' : ''} ${judge.wants.spots ? 'picking' : ''}"
    part="cabinet"
    tabindex="0"
    role="application"
    aria-label=${say.game.board}
    @pointerdown=${swipe}
    @pointermove=${swipe}
  >
    <canvas width="293" height="313" aria-hidden="true" @click=${pick}></canvas>
  </div>`;
}

/** Play, the steps and the speed. */
function renderTimeControls(lab: Lab): TemplateResult {
  const { game, lang } = lab;
  const say = lab.say.game;
  const toggle = (): void => game.play(!game.playing);
  const toTransition = async (): Promise<void> => {
    if (!(await game.stepTransition())) return lab.editor.notify(say.noTransition(LOOK_AHEAD));
    const { last } = game.reading;
    if (last) lab.announce(say.step(last.from, last.symbol, last.to));
  };
  const idle = !isLit(lab);
  const text = '';
  return html`<div class="row tight transport" role="group" aria-label=${say.controls}>
    ${button(say.restart, () => game.restart(), { icon: icons.restart, text })}
    ${button(say.rewind, () => game.seek(game.timeline.at - FRAME_RATE), { icon: icons.rewind, text, repeats: true })}
    ${button(game.playing ? pageWords[lang].pause : pageWords[lang].play, toggle, {
      icon: game.playing ? icons.pause : icons.play,
      primary: true,
      text,
    })}
    ${button(say.frame, () => void game.stepFrame(), { icon: icons.frame, text, repeats: true })}
    ${button(say.transition, () => void toTransition(), { icon: icons.transition, text, idle, repeats: true })}
    ${select(say.speed, speeds, String(game.speed), (share) => (game.speed = Number(share)))}
  </div>`;
}

/** The slider through the last minute, and the round's clock. */
function renderTimeline({ game, say, lang }: Lab): TemplateResult {
  const { at, end } = game.timeline;
  const seconds = game.now.frame / FRAME_RATE;
  const time = say.game.seconds(
    formatNumber(game.playing ? Math.floor(seconds) : seconds, lang, 2),
  );
  return html`<div class="row tight slider">
    <input
      type="range"
      aria-label=${say.game.timeline}
      aria-valuetext=${time}
      max=${end}
      .value=${live(String(at))}
      @pointerdown=${() => game.play(false)}
      @input=${withValue((place) => game.seek(Number(place)))}
    />
    <span class="muted" aria-hidden="true">${time}</span>
  </div>`;
}

/** Who plays, by which rules, and whether their choices are marked. */
function renderRuleSwitches({ game, say, lang, editor }: Lab): TemplateResult {
  const setAutopilot = (on: boolean): void => {
    game.setAutopilot(on);
    // The arrows steer only from the maze.
    if (!on) editor.focus('.cabinet');
  };
  return html`<div class="row cast">
      ${checkbox(say.game.autopilot, game.autopilot, setAutopilot)}
      ${checkbox(say.game.fullGame, game.fullGame, (on) => game.restart(on), say.game.fullGameTip)}
      ${checkbox(say.forks.show, game.showsForks, (on) => game.showForks(on), say.forks.tip)}
    </div>
    <div ?hidden=${game.autopilot}>
      <p class="muted">${pageWords[lang].pageKeys}</p>
      ${renderPad(lang, (direction) => game.steer(direction))}
    </div>`;
}
