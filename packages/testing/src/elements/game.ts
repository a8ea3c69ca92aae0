/** One element in a page that is spied on, and the hands to play it with. */
import { bundle, packageOf } from '../browser.ts';
import { tapInFrame } from '../firefox.ts';
import { installSpy } from './spy.ts';

const PATIENCE_MS = 20_000;
const MOST_TABS = 150;

/** The tab that an element's checks share. Things keep still in it, to spare the processor. */
export const spiedTab = {
  reducedMotion: 'reduce',
  viewport: { width: 1000, height: 640 },
  hasTouch: true,
  prepare: (page) => page.addInitScript(installSpy),
};

/** The size of the narrowest phone. */
export const PHONE = { width: 320, height: 900 };

/** Makes a page long enough to scroll. */
export const TALL = '<style>main { padding-bottom: 300vh }</style>';

/** The options of a page under the strictest usual policy. */
export const strict = { headers: { 'content-security-policy': "default-src 'self'" } };

/** Tries `check` until it passes. It polls from outside, so that the page sets no timer for it. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((go) => setTimeout(go, 15));
    }
  }
}

/** Reaches a control with Tab, and along a list of tabs with the arrows. Then presses Enter. */
async function keyboard(target) {
  const { keyboard: keys } = target.page();
  const wayTo = (goal) => {
    const at = goal.getRootNode().activeElement;
    if (at === goal) return 'Enter';
    if (at?.role === 'tab' && goal.role === 'tab') return 'ArrowRight';
    // From the field after the element, Tab would leave the page for the browser's own controls.
    if (document.activeElement.id === 'after') return 'Shift+Tab';
    const passed = at?.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_PRECEDING;
    return passed ? 'Shift+Tab' : 'Tab';
  };
  const goal = await target.elementHandle();
  for (let left = MOST_TABS; left > 0; left--) {
    const key = await goal.evaluate(wayTo);
    await keys.press(key);
    if (key === 'Enter') return;
  }
  throw new Error(`The keyboard cannot reach ${target}.`);
}

const hands = {
  mouse: (target) => target.click(),
  doubleClick: (target) => target.dblclick(),
  finger: (target) => target.tap(),
  keyboard,
  tapInFrame,
};

/** What a driver and the checks hold of an element. */
export class Game {
  constructor(page, driver, { id = 'game', hand = 'mouse' } = {}) {
    Object.assign(this, { page, driver, id, hand });
    this.host = page.locator(`#${id}`);
  }

  /** Calls `act(element, argument)` in the page, even while the element is out of it. */
  async run(act, argument) {
    this.handle ??= await this.host.elementHandle();
    return this.handle.evaluate(act, argument);
  }

  button(name) {
    return this.host.getByRole('button', { name, exact: true }).first();
  }

  /** Presses a button, by its name or its locator, with this game's hand. */
  press(target) {
    return hands[this.hand](typeof target === 'string' ? this.button(target) : target);
  }

  /** Waits for a text, or a locator. */
  sees(target) {
    return (typeof target === 'string' ? this.host.getByText(target) : target).first().waitFor();
  }

  ready() {
    return this.sees(this.host.locator(this.driver.ready));
  }

  /** Where the game stands. */
  position() {
    return this.run(this.driver.position);
  }

  /** The details of the events of one name that have reached the window from this element. */
  heard(name) {
    return this.page.evaluate(
      ([name, id]) =>
        spy.heard.filter((it) => it.name === name && it.from === id).map((it) => it.detail),
      [name, this.id],
    );
  }

  holding() {
    return this.page.evaluate(() => spy.holding());
  }

  /** Whether a game in real time has its clock running. */
  async running() {
    await this.page.evaluate(() => spy.show(1, 0));
    return (await this.holding()).includes('frame');
  }

  /** Lets a game in real time run for so long, on a screen that then stands still. */
  elapse(seconds) {
    return this.page.evaluate((count) => spy.show(count, 100), 1 + seconds * 10);
  }

  /** Lets a game in real time run to its end. */
  playOut() {
    return this.page.evaluate(() => spy.show(3000, 100, () => spy.count('end') > 0));
  }

  /** Drags a finger from the middle of a locator, and lifts it. */
  async swipe(target, right, down) {
    await target.scrollIntoViewIfNeeded();
    const box = await target.boundingBox();
    const x = box.x + box.width / 2;
    const y = box.y + box.height / 2;
    const points = [0, 0.3, 0.6, 1].map((share) => ({ x: x + right * share, y: y + down * share }));
    await target.page().touchscreen.drag(points);
  }
}

/** How the checks put a driver's element in a page. `browser` is what `describeInBrowser` gives. */
export function stageFor(driver, browser) {
  const name = `fliperama-${driver.name}`;
  const tag = (attributes = '', id = 'game') =>
    `<${name} id="${id}" ${attributes} ${driver.attributes}></${name}>`;
  const served = (options) => ({ files: driver.files, ...options });
  const enter = async (opening, hand) => {
    const game = new Game(await opening, driver, { hand });
    await game.ready();
    return game;
  };
  const script = bundle(driver.name);
  return {
    ...browser,
    name,
    tag,
    script,
    workerSrc: `/${packageOf(driver.name)}/dist/bundles/${driver.name}.worker.js`,
    /** Opens a page with this HTML, and waits for the element whose id is `game`. */
    show: (html = script + tag(), { hand, ...options } = {}) =>
      enter(browser.open(html, served(options)), hand),
    /** The same for a page that exists. */
    showAt: (address, options) => enter(browser.visit(address, options)),
  };
}
