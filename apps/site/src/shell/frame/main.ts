/** `embed/frame.js`: shows one element in a bare page, for an iframe. */
import { applyQuery, attributesOf, type Game } from '../query.ts';
import { parseOrigin, reportHeight, serveParent, type Offer } from './messages.ts';

const { game, offer = '' } = (document.currentScript as HTMLScriptElement).dataset;
const element = document.createElement(`fliperama-${game}`) as Game;
const query = new URLSearchParams(location.search);

applyQuery(element, query);
if (attributesOf(element).includes('worker-src'))
  element.setAttribute('worker-src', `${game}.worker.js`);
if (attributesOf(element).includes('workbench-url'))
  element.setAttribute('workbench-url', '../automaton.html');

// The builder's preview tells the builder what it refuses.
if (query.has('preview')) {
  element.addEventListener('fliperama-error', ({ type, detail }) =>
    frameElement?.dispatchEvent(new CustomEvent(type, { detail })),
  );
}

const root = document.documentElement;
root.lang = query.get('lang') ?? navigator.language;
root.dataset.theme = query.get('theme') ?? '';
root.classList.toggle('fit', query.has('fit'));
document.querySelector('main')?.append(element);

if (parent !== window) {
  const named = query.get('origin');
  const origin = named === null ? location.origin : parseOrigin(named);
  if (origin) serveParent(element, JSON.parse(offer) as Offer, origin);
  // A snippet cannot know where it will be pasted, so without `origin` any page may hear the height.
  if (origin && query.has('fit')) reportHeight(named === null ? '*' : origin);
}
