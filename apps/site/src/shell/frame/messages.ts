/** What a bare page and the page around its iframe say to each other. */
import { FliperamaError, defineProblems, describeProblem, problemsOf } from '@fliperama/common';
import { RESERVED, storageKey, type Game } from '../query.ts';
import { frameProblems } from '../words/index.ts';

/** An element's public members and its events, from its manifest. */
export interface Offer {
  readonly call: readonly string[];
  readonly get: readonly string[];
  readonly set: readonly string[];
  readonly events: readonly string[];
}

/** A message from the parent. Its `id` comes back with the result. */
interface Command {
  readonly type?: unknown;
  readonly id?: unknown;
  readonly name?: unknown;
  readonly args?: unknown;
  readonly value?: unknown;
}

const VERBS = ['call', 'get', 'set'] as const;

const problem = defineProblems(frameProblems);

/** The origin of an address. Anything else, `*` included, is refused in the console. */
export function parseOrigin(text: string): string | undefined {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  console.error(describeProblem(problem('bad-origin', text)));
  return undefined;
}

/** Sends the element's events to the parent and obeys its commands, only if it is at `origin`. */
export function serveParent(element: Game, offer: Offer, origin: string): void {
  const post = (message: object): void => {
    try {
      parent.postMessage(message, origin);
    } catch {
      // It holds a function, which cannot cross.
      parent.postMessage(JSON.parse(JSON.stringify(message)), origin);
    }
  };
  addEventListener('message', (event) => {
    if (event.source !== parent || event.origin !== origin) return;
    const command: Command = Object(event.data);
    const verb = VERBS.find((each) => command.type === `fliperama-${each}`);
    if (!verb) return;
    const reply = { type: 'fliperama-result', id: command.id };
    obey(element, offer, verb, command)
      .then((value) => post({ ...reply, value }))
      .catch((error: unknown) => {
        const { code, message, problems } = new FliperamaError(problemsOf(error));
        post({ ...reply, error: { code, message, problems } });
      });
  });
  // The browser would drop each of these with a warning, in a page that has asked for none.
  if (origin === location.origin && !frameElement) return;
  for (const type of offer.events)
    element.addEventListener(type, (event) => post({ type, detail: Object(event).detail }));
  void element.updateComplete.then(() => post({ type: 'fliperama-ready' }));
}

async function obey(
  element: Game,
  offer: Offer,
  verb: (typeof VERBS)[number],
  { name, args = [], value }: Command,
): Promise<unknown> {
  // As with the query, the parent may neither choose a script nor reach other stored work.
  const known = offer[verb].filter((each) => !RESERVED.includes(each));
  const member = known.find((each) => each === name);
  if (!member) {
    const details = { verb, name: String(name), known: known.join(', ') };
    throw new FliperamaError(problem('unknown-member', details));
  }
  if (!Array.isArray(args)) throw new FliperamaError(problem('bad-args'));
  if (verb === 'set') {
    const isKey = member === 'storageKey' && value;
    Reflect.set(element, member, isKey ? storageKey(element, String(value)) : value);
    return void (await element.updateComplete);
  }
  // What was set just before takes effect first.
  await element.updateComplete;
  const found = Reflect.get(element, member);
  return verb === 'get' ? found : Reflect.apply(found, element, args);
}

/** Tells the parent the page's height, whenever it changes. */
export function reportHeight(origin: string): void {
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (height > 0) parent.postMessage({ type: 'fliperama-height', height }, origin);
  }).observe(document.body);
}
