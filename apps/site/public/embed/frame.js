/** Shows one element in a bare page. The address's query gives its attributes, `lang` and `theme`. */
const { game } = document.currentScript.dataset;
const element = document.createElement(`fliperama-${game}`);
const query = new URLSearchParams(location.search);

/**
 * Where this game's work is kept under a name. Each game has its own keys. Version 0.1.0 had one for
 * all, which stays in use while it holds this game's work.
 */
function storageKey(name) {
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

// Anyone can write the address, so it may neither choose a script nor reach the visitor's stored work.
const fixed = {
  'worker-src': `${game}.worker.js`,
  'workbench-url': 'automaton.html',
  'storage-key': storageKey(query.get('storage-key')),
};
for (const name of element.constructor.observedAttributes) {
  if (name === 'worker-src' || name === 'workbench-url' || query.has(name))
    element.setAttribute(name, fixed[name] ?? query.get(name));
}
// The builder's preview stores nothing, and tells the builder what it refuses.
if (query.has('preview')) {
  element.setAttribute('storage-key', '');
  element.addEventListener('fliperama-error', ({ type, detail }) =>
    frameElement?.dispatchEvent(new CustomEvent(type, { detail })),
  );
}
element.toggleAttribute('page-keys', true);
document.documentElement.lang = query.get('lang') ?? navigator.language;
document.documentElement.dataset.theme = query.get('theme') ?? '';
document.querySelector('main').append(element);
