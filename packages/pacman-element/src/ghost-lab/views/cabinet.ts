/** The maze, and the controls of its time. */
import { formatNumber } from '@fliperama/common';
import { FRAME_RATE } from '@fliperama/pacman-dfa';
import { words } from '@fliperama/pacman-dfa/internal/words';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { keyListener, renderPad, swipeListener } from '../../pacman/controls/steering.ts';
import { pointUnder } from '../judge/overlay.ts';
import type { Lab } from '../lab.ts';
import { LOOK_AHEAD } from '../play/stage.ts';
import { button, checkbox, select, withValue, type Choice } from './controls.ts';
import { isLit } from './machine.ts';

const speeds: readonly Choice[] = [
  ['1', '1×'],
  ['0.5', '½×'],
  ['0.25', '¼×'],
  ['0.1', '⅒×'],
];

/** The game's column. The keys steer while the focus is in it. */
export function renderPlay(lab: Lab): TemplateResult {
  const { stage, still } = lab;
  const key = keyListener({
    steer: (direction) => stage.steer(direction),
    toggle: () => stage.play(!stage.playing),
    pause: () => stage.play(false),
  });
  return html`<div class="play" part="game" tabindex="-1" @keydown=${key}>
    ${still(renderCabinet)} ${still(renderTransport)} ${renderTimeline(lab)} ${still(renderCast)}
  </div>`;
}

/** The maze. A click on it picks a blind spot. */
function renderCabinet({ stage, judge, say }: Lab): TemplateResult {
  const steered = stage.playing && !stage.autopilot;
  const swipe = swipeListener((direction) => steered && stage.steer(direction));
  const pick = (event: MouseEvent): void => {
    const { width, height } = stage.live.scene.maze;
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
function renderTransport(lab: Lab): TemplateResult {
  const { stage, lang } = lab;
  const say = lab.say.game;
  const toggle = (): void => stage.play(!stage.playing);
  const toTransition = async (): Promise<void> => {
    if (!(await stage.stepTransition())) return lab.notify(say.noTransition(LOOK_AHEAD));
    const { last } = stage.reading;
    if (last) lab.announce(say.step(last.from, last.symbol, last.to));
  };
  const idle = !isLit(lab);
  const text = '';
  return html`<div class="row tight transport" role="group" aria-label=${say.controls}>
    ${button(say.restart, () => stage.restart(), { icon: 'restart', text })}
    ${button(say.rewind, () => stage.seek(stage.timeline.at - FRAME_RATE), { icon: 'rewind', text, repeats: true })}
    ${button(stage.playing ? words[lang].pause : words[lang].play, toggle, {
      icon: stage.playing ? 'pause' : 'play',
      primary: true,
      text,
    })}
    ${button(say.frame, () => void stage.stepFrame(), { icon: 'frame', text, repeats: true })}
    ${button(say.transition, () => void toTransition(), { icon: 'transition', text, idle })}
    ${select(say.speed, speeds, String(stage.speed), (share) => (stage.speed = Number(share)))}
  </div>`;
}

/** The slider through the last minute, and the round's clock. */
function renderTimeline({ stage, say, lang }: Lab): TemplateResult {
  const { at, end } = stage.timeline;
  const seconds = stage.now.frame / FRAME_RATE;
  const time = say.game.seconds(
    formatNumber(stage.playing ? Math.floor(seconds) : seconds, lang, 2),
  );
  return html`<div class="row tight slider">
    <input
      type="range"
      aria-label=${say.game.timeline}
      aria-valuetext=${time}
      max=${end}
      .value=${live(String(at))}
      @pointerdown=${() => stage.play(false)}
      @input=${withValue((place) => stage.seek(Number(place)))}
    />
    <span class="muted" aria-hidden="true">${time}</span>
  </div>`;
}

/** Who plays, and by which rules. */
function renderCast({ stage, say, lang, focus }: Lab): TemplateResult {
  const setAutopilot = (on: boolean): void => {
    stage.setAutopilot(on);
    // The arrows steer only from the maze.
    if (!on) focus('.cabinet');
  };
  return html`<div class="row cast">
      ${checkbox(say.game.autopilot, stage.autopilot, setAutopilot)}
      ${checkbox(say.game.fullGame, stage.fullGame, (on) => stage.restart(on), say.game.fullGameTip)}
    </div>
    <div ?hidden=${stage.autopilot}>
      <p class="muted">${words[lang].pageKeys}</p>
      ${renderPad(lang, (direction) => stage.steer(direction))}
    </div>`;
}
