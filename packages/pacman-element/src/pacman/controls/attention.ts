/** Notices when nobody can be playing. */

/** Calls `away` when the element loses the focus or goes out of sight, until `signal` aborts. */
export function watchAttention(element: HTMLElement, signal: AbortSignal, away: () => void): void {
  // A move of the focus within the element's shadow root does not reach the element itself.
  element.addEventListener('focusout', away, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && away(), { signal });
  const observer = new IntersectionObserver((entries) => {
    if (!entries.at(-1)?.isIntersecting) away();
  });
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
}
