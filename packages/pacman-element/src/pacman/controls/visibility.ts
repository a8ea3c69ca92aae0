/** Notices when nobody can see an element, or be playing in it. */

/** Reports when the element comes into sight or goes out of it, until `signal` aborts. */
export function watchVisibility(
  element: Element,
  signal: AbortSignal,
  report: (seen: boolean) => void,
): void {
  let inView = true;
  const update = (): void => {
    if (!signal.aborted) report(inView && !element.ownerDocument.hidden);
  };
  const observer = new IntersectionObserver((entries) => {
    inView = !!entries.at(-1)?.isIntersecting;
    update();
  });
  observer.observe(element);
  element.ownerDocument.addEventListener('visibilitychange', update, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
}

/** Calls `away` when the element loses the focus or goes out of sight, until `signal` aborts. */
export function watchAttention(element: HTMLElement, signal: AbortSignal, away: () => void): void {
  // A move of the focus within the element's shadow root does not reach the element itself.
  element.addEventListener('focusout', away, { signal });
  watchVisibility(element, signal, (seen) => seen || away());
}
