/** Makes each of the user's gestures act exactly once. `GameElement` does this for every element. */
import { windowOf } from './home.ts';

const DOUBLE_CLICK_MS = 500;
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;
/** How long a press may hold up drawing, in case its release is never heard. */
const LONGEST_PRESS_MS = 2000;
/** How long after a gesture an error still counts as its answer. */
const ANSWER_MS = 2000;
const PRESSABLE = 'button, summary, a, label, [role=button], [type=checkbox], [type=radio]';

const within = (event: Event, selector: string): boolean =>
  event.composedPath().some((node) => (node as Partial<Element>).matches?.(selector));

function cancel(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Drops the second click of a double click or tap, whatever it lands on, and the repeats of a held
 * Enter or Space. Put `data-repeats` on a control that is meant to be pressed again and again, or
 * on a box around several. A script's clicks always count.
 */
export function ignoreRepeats(root: EventTarget, signal: AbortSignal): void {
  let last: { click: MouseEvent; repeats: boolean; pressable: boolean } | undefined;
  let byTouch = false;

  const isEcho = (event: MouseEvent): boolean => {
    if (!last || event.detail === 0) return false;
    if (last.repeats && within(event, '[data-repeats]')) return false;
    const { timeStamp, screenX, screenY } = last.click;
    const elapsed = event.timeStamp - timeStamp;
    // The system knows how slow this user's double click is. A longer run of clicks is meant.
    if (!byTouch) return event.detail === 2 || (event.detail > 2 && elapsed < DOUBLE_CLICK_MS);
    // Not every browser counts taps.
    const distance = Math.hypot(event.screenX - screenX, event.screenY - screenY);
    return elapsed < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
  };
  const onClick = (event: MouseEvent): void => {
    if (!event.isTrusted || event.detail === 0) return;
    // A label passes its click on to its field, with the same time and count.
    if (event.timeStamp === last?.click.timeStamp && event.detail === last.click.detail) return;
    if (isEcho(event)) return cancel(event);
    const repeats = within(event, '[data-repeats]');
    last = { click: event, repeats, pressable: within(event, PRESSABLE) };
  };
  // The echo must not move the focus either, nor select the text that took a button's place.
  const onPress = (event: MouseEvent): void => {
    if (last?.pressable && isEcho(event)) event.preventDefault();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!event.repeat || within(event, '[data-repeats]')) return;
    if (event.key === 'Enter' && within(event, `${PRESSABLE}, input`)) cancel(event);
    if (event.key === ' ' && within(event, 'button, summary, [role=button]')) cancel(event);
  };
  const onPointer = (event: PointerEvent): void => {
    byTouch = event.pointerType === 'touch';
  };

  const options = { signal, capture: true };
  root.addEventListener('pointerdown', onPointer as EventListener, options);
  root.addEventListener('mousedown', onPress as EventListener, options);
  root.addEventListener('click', onClick as EventListener, options);
  root.addEventListener('keydown', onKey as EventListener, options);
}

/**
 * Calls `pressed` when a control goes down, with a promise of its click. Drawing should wait for
 * that: a box that opens or closes meanwhile would move the control from under the pointer.
 */
export function watchPresses(
  root: Node,
  signal: AbortSignal,
  pressed: (released: Promise<void>) => void,
): void {
  // A tap sends `mousedown` too, just before it moves the focus.
  const onPress = (event: Event): void => {
    if ((event as MouseEvent).button !== 0 || !within(event, PRESSABLE)) return;
    // A part of a drawing may be dragged, and must be seen to move.
    if (within(event, 'svg [role=button]')) return;
    const press = new AbortController();
    const release = (): void => press.abort();
    const timer = setTimeout(release, LONGEST_PRESS_MS);
    const options = { signal: press.signal, capture: true };
    windowOf(root).addEventListener('click', release, options);
    windowOf(root).addEventListener('mouseup', () => setTimeout(release), options);
    signal.addEventListener('abort', release, options);
    pressed(
      new Promise((resolve) => {
        press.signal.onabort = () => resolve(clearTimeout(timer));
      }),
    );
  };
  root.addEventListener('mousedown', onPress, { signal, capture: true });
}

let lastGesture: { host: WeakRef<Element>; at: number } | undefined;

/** Notes the user's gestures in `host`, for {@link justUsed}. */
export function noteGestures(host: Element, signal: AbortSignal): void {
  const note = (): void => {
    lastGesture = { host: new WeakRef(host), at: performance.now() };
  };
  for (const type of ['pointerdown', 'pointerup', 'keydown', 'drop']) {
    host.addEventListener(type, note, { signal, capture: true });
  }
}

/** The last gesture ends only now, as when the file chooser that it opened closes. */
export function renewGesture(): void {
  if (lastGesture) lastGesture.at = performance.now();
}

/** Whether the user has just done something in `host`. Only then may it scroll the page. */
export function justUsed(host: Element): boolean {
  return lastGesture?.host.deref() === host && performance.now() - lastGesture.at < ANSWER_MS;
}
