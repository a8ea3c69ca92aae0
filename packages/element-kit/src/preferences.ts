/** What the page and the user ask of an element: a language, and less motion. */
import { matchLang, type Lang } from '@fliperama/common';

/**
 * Calls `listener` with the `lang` that applies to the element, through shadow roots too, now and on
 * every change, until `signal` aborts.
 */
export function watchLanguage(
  element: Element,
  signal: AbortSignal,
  listener: (lang: Lang) => void,
): void {
  const hosts = [element];
  // The list grows as it is walked. A root may be of another window, so `instanceof` cannot tell.
  for (const host of hosts) {
    const root = host.getRootNode();
    if (root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && 'host' in root)
      hosts.push(root.host as Element);
  }
  const update = (): void => {
    const nearest = hosts.map((host) => host.closest('[lang]')).find(Boolean);
    listener(matchLang(nearest?.getAttribute('lang')));
  };
  const observer = new MutationObserver(update);
  for (const host of hosts) {
    observer.observe(host.getRootNode(), { attributeFilter: ['lang'], subtree: true });
  }
  signal.addEventListener('abort', () => observer.disconnect());
  update();
}

let reducedMotion: MediaQueryList | undefined;

/** Whether the user has asked for less motion. CSS follows by itself; this is for scripted motion. */
export function prefersReducedMotion(): boolean {
  return (reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
}
