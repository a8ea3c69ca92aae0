/** How an address's query sets up a game, on its page of the site and in an iframe alike. */

/** A game's element, as far as a query needs it. */
export type Game = HTMLElement & { readonly updateComplete: Promise<unknown> };

/**
 * Where a game's work is kept under a name. Each game has its own keys. Version 0.1.0 had one for
 * all, which stays in use while it holds this game's work.
 */
export function storageKey(element: Element, name: string): string {
  const game = element.localName.replace('fliperama-', '');
  const own = `fliperama-frame:${game}:${name}`;
  const common = `fliperama-frame-${name}`;
  const othersMark = game === 'dive' ? '"draft":' : '"actions":';
  try {
    const text = localStorage.getItem(common);
    return text && !text.includes(othersMark) && !localStorage.getItem(own) ? common : own;
  } catch {
    return own;
  }
}

/** What only the site may choose, since it names a script or a link's target. */
export const RESERVED = [
  'worker-src',
  'workerSrc',
  'workbench-url',
  'workbenchUrl',
  'challenge-url',
  'challengeUrl',
];

/** What opens one of the page's usual games, and so keeps its usual attributes and records. */
const WITHIN_USUAL = ['daily', 'challenge', 'mission', 'missions'];

/** The attributes that this element has. */
export function attributesOf(element: Element): readonly string[] {
  return (element.constructor as { observedAttributes?: string[] }).observedAttributes ?? [];
}

/**
 * Sets the attributes that the query names, or else the page's `usual` ones: a link to one game must
 * not resume another. Anyone can write an address, so it may neither choose a script nor reach the
 * visitor's other stored work. With `preview`, nothing is stored.
 */
export function applyQuery(
  element: Element,
  query: URLSearchParams,
  usual: Readonly<Record<string, string>> = {},
): void {
  const asked = attributesOf(element)
    .filter((name) => !RESERVED.includes(name) && query.has(name))
    .map((name): [string, string] => [name, query.get(name) ?? '']);
  const isUsual = asked.every(([name]) => WITHIN_USUAL.includes(name));
  const settings = { ...(isUsual ? usual : {}), ...Object.fromEntries(asked) };
  const key = query.get('storage-key');
  if (key !== null) settings['storage-key'] = storageKey(element, key);
  if (query.has('preview')) settings['storage-key'] = '';
  for (const [name, value] of Object.entries(settings)) element.setAttribute(name, value);
  element.toggleAttribute('page-keys', true);
}
