/** Notices whether anybody can see the lab. Unlike a game, it plays on without the focus. */

/** Reports when the element comes into sight or goes out of it, until `signal` aborts. */
export function watchSight(
  element: Element,
  signal: AbortSignal,
  report: (seen: boolean) => void,
): void {
  let inView = true;
  const update = (): void => {
    if (!signal.aborted) report(inView && !document.hidden);
  };
  const observer = new IntersectionObserver((entries) => {
    inView = !!entries.at(-1)?.isIntersecting;
    update();
  });
  observer.observe(element);
  document.addEventListener('visibilitychange', update, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
}
