/** Shows one element in a bare page. The address's query gives its attributes, `lang` and `theme`. */
const { game } = document.currentScript.dataset;
const element = document.createElement(`fliperama-${game}`);
const query = new URLSearchParams(location.search);

// Anyone can write the address, so it may neither choose a script nor reach the visitor's stored work.
const fixed = {
  'worker-src': `${game}.worker.js`,
  'storage-key': `fliperama-frame-${query.get('storage-key')}`,
};
for (const name of element.constructor.observedAttributes) {
  if (name === 'worker-src' || query.has(name))
    element.setAttribute(name, fixed[name] ?? query.get(name));
}
element.toggleAttribute('page-keys', true);
document.documentElement.lang = query.get('lang') ?? navigator.language;
document.documentElement.dataset.theme = query.get('theme') ?? '';
document.querySelector('main').append(element);
