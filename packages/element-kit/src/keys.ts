/** The keyboard: which key was meant, which keys are ours, and the keys of a page that is all game. */
import { windowOf } from './home.ts';

/**
 * The key that the user means, whatever Caps Lock and the layout say: a lower-case letter, a digit
 * for the row of digits (which AZERTY shifts), or else a name such as `ArrowUp`. It is empty for a
 * shortcut with Ctrl, Alt or Meta, which is the browser's.
 */
export function keyOf(event: KeyboardEvent): string {
  const { key = '', code = '' } = event;
  if (event.ctrlKey || event.altKey || event.metaKey) return '';
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  if (code.startsWith('Digit') && !event.shiftKey) return code.slice(-1);
  // A layout with another alphabet has the Latin letters in their usual places.
  if (code.startsWith('Key') && /^\p{L}$/u.test(key)) return code.slice(-1).toLowerCase();
  return key;
}

const BUTTONS = 'button, summary, a, [type=checkbox]';
const FIELDS = 'input, select, textarea';
const EDITING_KEYS = /^(.|Dead|Backspace|Delete|Enter|Home|End|Arrow.+)$/u;

/** Whether the browser itself acts on this key in the control that has the focus. */
function worksControl(event: KeyboardEvent): boolean {
  const control = event.composedPath()[0] as Element;
  if (control.matches(BUTTONS)) return [' ', 'Enter'].includes(event.key);
  // Ctrl with Alt is AltGr, which types.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  return control.matches(FIELDS) && !isShortcut && EDITING_KEYS.test(event.key);
}

/**
 * Keeps from the page the keys that `host` uses: those that a listener took with `preventDefault`,
 * and those that work a field or a button. A page cannot see which control of a shadow root has the
 * focus, so a slide deck would take the letters of a name for its shortcuts.
 */
export function keepOwnKeys(host: HTMLElement, signal: AbortSignal): void {
  let kept: string | undefined;
  const keep = (event: KeyboardEvent): void => {
    const isHeld = event.repeat && event.key === kept;
    kept = isHeld || event.defaultPrevented || worksControl(event) ? event.key : undefined;
    if (kept) event.stopPropagation();
  };
  // It must come after the listeners that the element adds to itself as it connects.
  queueMicrotask(() => host.addEventListener('keydown', keep, { signal }));
}

/** Whether half of `element` is in the window, or it fills half of the window. */
function isInView(element: Element): boolean {
  const { top, bottom, height } = element.getBoundingClientRect();
  const { innerHeight } = windowOf(element);
  const shown = Math.min(bottom, innerHeight) - Math.max(top, 0);
  return shown > 0 && shown >= Math.min(height, innerHeight) / 2;
}

/**
 * While `host` has `pageKeys` and is in view, offers it the keys that nothing else in
 * the page wants. They arrive as `keydown` at its node marked `data-keys`, or else at `host`. A
 * listener takes one with `preventDefault`, and that node then gets the focus. No focus moves before
 * that, so an iframe never takes it from the page around it.
 */
export function offerPageKeys(
  host: HTMLElement & { pageKeys: boolean },
  signal: AbortSignal,
): void {
  const offer = (event: KeyboardEvent): void => {
    const path = event.composedPath();
    const from = path[0] as Partial<HTMLElement>;
    if (!host.pageKeys || event.defaultPrevented || path.includes(host)) return;
    if (!from.matches || from.isContentEditable || !keyOf(event)) return;
    if (from.matches(FIELDS)) return;
    if (from !== host.ownerDocument.body && [' ', 'Enter'].includes(event.key)) return;
    const target = host.shadowRoot?.querySelector<HTMLElement>('[data-keys]') ?? host;
    const { key, code, shiftKey, repeat } = event;
    // The copy stays inside the element, since the page has heard the key already.
    const copy = { key, code, shiftKey, repeat, cancelable: true, bubbles: target !== host };
    if (!isInView(target) || target.dispatchEvent(new KeyboardEvent('keydown', copy))) return;
    event.preventDefault();
    if (!host.shadowRoot?.activeElement) target.focus({ preventScroll: true });
  };
  host.ownerDocument.addEventListener('keydown', offer, { signal });
}
