/** What the lab's browser tests share: a page that records events and workers, and some ghosts. */
import { bundle } from '@fliperama/testing/browser';
import { recorder } from '@fliperama/testing/elements';

export { script, until } from '@fliperama/testing/elements';

export const tag = (attributes = '', children = '', id = 'lab') =>
  `<fliperama-ghost-lab id="${id}" ${attributes}>${children}</fliperama-ghost-lab>`;
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const loaded = (page) => page.locator('.floor').last().waitFor();
export const names = (page, id = 'lab') => page.evaluate(`${id}.draft.states.map((it) => it.name)`);
export const arrows = (page) =>
  page.evaluate(`lab.draft.transitions.map((it) => [it.from, it.symbol, it.to].join(' '))`);

/** Opens a lab. Reduced motion starts it paused, which spares the tests' processor. */
export async function show(open, markup = tag(), options = {}) {
  const viewport = { width: 1280, height: 720 };
  const html = recorder + bundle('ghost-lab') + markup;
  const page = await open(html, { reducedMotion: 'reduce', viewport, ...options });
  await loaded(page);
  return page;
}

/** Drops a file on the lab, and waits until it is taken or refused. */
export function drop(page, name, text) {
  return page.evaluate(`new Promise((done) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([${JSON.stringify(text)}], ${JSON.stringify(name)}));
    for (const type of ['change', 'error']) lab.addEventListener('fliperama-' + type, () => done());
    lab.dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  })`);
}

/** One corridor in a ring, with the ghost in the middle of its top. */
export const RING = ['%%%%%%%%%', '%...G...%', '%.%%%%%.%', '%...P...%', '%%%%%%%%%'].join('\n');

/** A JFLAP file over the symbols 0 and 1, whose states are named for their moves. */
export const FOREIGN = `<structure><type>fa</type><automaton>
  <state id="0" name="Esquerda"><x>60</x><y>80</y><initial/></state>
  <state id="1" name="Direita"><x>300</x><y>80</y></state>
  <transition><from>0</from><to>1</to><read>0</read></transition>
  <transition><from>1</from><to>0</to><read>1</read></transition>
</automaton></structure>`;
