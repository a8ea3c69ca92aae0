/** The keyboard: which key was meant, and the keys of a page that is all game. */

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

/** Whether half of `element` is in the window, or it fills half of the window. */
function isInView(element: Element): boolean {
  const { top, bottom, height } = element.getBoundingClientRect();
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
    const from = path[0];
    if (!host.pageKeys || event.defaultPrevented || path.includes(host)) return;
    if (!(from instanceof HTMLElement) || from.isContentEditable || !keyOf(event)) return;
    if (from.matches('input, select, textarea')) return;
    if (from !== document.body && [' ', 'Enter'].includes(event.key)) return;
    const target = host.shadowRoot?.querySelector<HTMLElement>('[data-keys]') ?? host;
    const { key, code, shiftKey, repeat } = event;
    // The copy stays inside the element, since the page has heard the key already.
    const copy = { key, code, shiftKey, repeat, cancelable: true, bubbles: target !== host };
    if (!isInView(target) || target.dispatchEvent(new KeyboardEvent('keydown', copy))) return;
    event.preventDefault();
    if (!host.shadowRoot?.activeElement) target.focus({ preventScroll: true });
  };
  document.addEventListener('keydown', offer, { signal });
}
