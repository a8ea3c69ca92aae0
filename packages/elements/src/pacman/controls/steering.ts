/** The three ways to steer: keys, swipes and a pad. */
import type { Lang } from '@fliperama/common';
import type { Direction } from '@fliperama/pacman-dfa';
import { words } from '@fliperama/pacman-dfa/words';
import { html, type TemplateResult } from 'lit';

/** Hears which way the player wants to go. */
export type Steer = (direction: Direction) => void;

/** By position, so that WASD is under the same fingers on any keyboard layout. */
const KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowDown: 'down',
  KeyW: 'up',
  KeyA: 'left',
  KeyD: 'right',
  KeyS: 'down',
};
const SWIPE_PIXELS = 18;

/** Whether a key is meant for the game, and not for the browser or a form control. */
export function isGameKey(event: KeyboardEvent): boolean {
  const inControl = (event.target as Element).matches('select, input, textarea');
  return !(inControl || event.ctrlKey || event.altKey || event.metaKey);
}

/** The direction of an arrow key, or of W, A, S or D. */
export function directionOfKey(event: KeyboardEvent): Direction | undefined {
  return KEYS[event.key] ?? KEYS[event.code];
}

/** A listener for `pointerdown` and `pointermove`. A finger can steer again without lifting. */
export function swipeListener(steer: Steer): (event: PointerEvent) => void {
  let from: PointerEvent | undefined;
  return (event) => {
    if (event.type === 'pointerdown') from = event;
    if (event.buttons === 0) from = undefined;
    if (from?.pointerId !== event.pointerId) return;
    const [dx, dy] = [event.clientX - from.clientX, event.clientY - from.clientY];
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    from = event;
    if (Math.abs(dx) > Math.abs(dy)) steer(dx > 0 ? 'right' : 'left');
    else steer(dy > 0 ? 'down' : 'up');
  };
}

/** Four arrow buttons. They act on touching, since a click comes too late for a corner. */
export function renderPad(lang: Lang, steer: Steer): TemplateResult {
  const say = words[lang];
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
  return html`<div class="pad" part="pad" role="group" aria-label=${say.pad}>
    ${(['up', 'left', 'right', 'down'] as const).map(button)}
  </div>`;
}
