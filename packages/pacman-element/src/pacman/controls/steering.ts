/** The three ways to steer: keys, swipes and a pad. */
import type { Lang } from '@fliperama/common';
import { keyOf } from '@fliperama/element-kit';
import type { Direction } from '@fliperama/pacman-dfa';
import { html, type TemplateResult } from 'lit';
import { pageWords } from '../../words/index.ts';

/** Hears which way the player wants to go. */
export type Steer = (direction: Direction) => void;

/** By position, so that WASD is under the same fingers on any layout, and failing that by letter. */
const KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowDown: 'down',
  KeyW: 'up',
  KeyA: 'left',
  KeyD: 'right',
  KeyS: 'down',
  w: 'up',
  a: 'left',
  d: 'right',
  s: 'down',
};
const SWIPE_PIXELS = 18;

/** What the keys do. */
export interface KeyActions {
  readonly steer: Steer;
  /** Pauses, or else plays. */
  toggle(): void;
  /** Pauses, and tells whether there was a game to pause. */
  pause(): boolean;
}

/** A listener for `keydown`. It leaves shortcuts to the browser, and form controls their own keys. */
export function keyListener(actions: KeyActions): (event: KeyboardEvent) => void {
  return (event) => {
    const target = event.target as Element;
    const key = keyOf(event);
    if (!key || target.matches('select, input, textarea')) return;
    const direction = KEYS[event.code] ?? KEYS[key];
    const confirms = [' ', 'Enter'].includes(key) && !target.matches('button, summary, a');
    if (key === 'Escape' && actions.pause()) event.preventDefault();
    if (!direction && !confirms && key !== 'p') return;
    event.preventDefault();
    if (direction) actions.steer(direction);
    else if (!event.repeat) actions.toggle();
  };
}

/** A listener for `pointerdown` and `pointermove`. A finger can steer again without lifting. */
export function swipeListener(steer: Steer): (event: PointerEvent) => void {
  let from: PointerEvent | undefined;
  return (event) => {
    if (event.type === 'pointerdown') from = event;
    if (event.buttons === 0) from = undefined;
    if (from?.pointerId !== event.pointerId) return;
    const dx = event.clientX - from.clientX;
    const dy = event.clientY - from.clientY;
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    from = event;
    if (Math.abs(dx) > Math.abs(dy)) steer(dx > 0 ? 'right' : 'left');
    else steer(dy > 0 ? 'down' : 'up');
  };
}

/** Four arrow buttons. They act on touching, since a click comes too late for a corner. */
export function renderPad(lang: Lang, steer: Steer): TemplateResult {
  const say = pageWords[lang];
  const button = (direction: Direction): TemplateResult =>
    html`<button
      type="button"
      class=${direction}
      part="button"
      aria-label=${say.directions[direction]}
      @pointerdown=${() => steer(direction)}
      @click=${(event: MouseEvent) => event.detail === 0 && steer(direction)}
    >
      <svg viewBox="0 0 10 10" aria-hidden="true"><path d="M5 2 9 8H1Z" /></svg>
    </button>`;
  return html`<div class="pad" part="pad" data-repeats role="group" aria-label=${say.pad}>
    ${(['up', 'left', 'right', 'down'] as const).map(button)}
  </div>`;
}
