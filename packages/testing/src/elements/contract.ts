/** What every element promises to the page around it, checked on the built files. */
import { describeInBrowser } from '../browser.ts';
import { spiedTab, stageFor, type Game } from './game.ts';
import { checkHosts } from './hosts.ts';
import { checkInput } from './input.ts';
import { checkLifecycle } from './lifecycle.ts';
import { checkLight } from './light.ts';
import { checkLoading } from './loading.ts';
import { checkModule } from './module.ts';
import { checkRealTime } from './real-time.ts';
import { checkScreens } from './screens.ts';
import { checkSettings } from './settings.ts';

type Step = (game: Game) => Promise<unknown>;
/** A function that runs in the page, and so can use nothing around it. */
type InPage = (element: HTMLElement, argument: never) => unknown;

/** All that the checks need to know of one element. */
export interface Driver {
  /** Its tag after `fliperama-`. */
  name: string;
  /** Attributes for a short, repeatable game, and the files that the test server holds. */
  attributes: string;
  files?: Record<string, string>;
  /** A selector that matches once it has loaded, and one for its main picture. */
  ready: string;
  picture: string;
  /** Some text of its first screen in Portuguese. */
  portuguese: string;
  /** The name of a part that its light module fetches as soon as it has drawn. */
  afterDrawing?: string;
  /** The name of the part that holds its worker, if that comes before drawing. No budget counts a worker. */
  workerPart?: string;
  /** Reads where the game stands. */
  position: InPage;
  /** Changes the position, from the first screen. Then `move` changes it again. */
  begin: Step;
  move: Step;
  /** The steps from each main screen to the next, through a whole game. */
  screens: Record<string, Step>;
  /** Parts and custom properties that those screens do not show. */
  rare?: string[];
  /** Its events after `fliperama-`, besides the four that every element has. */
  events?: string[];
  /** Sets all of its workers and timers going. `workers` is how many that makes. */
  busy: Step;
  workers: number;
  /** Waits for a result of that work. It also starts whatever a removal has paused. */
  results: Step;
  /** A key that it takes after `begin`, while the focus is on `target`. */
  key: { name: string; target: string };
  /** A selector for something that can be dragged. */
  draggable?: string;
  /** Every attribute that can be wrong: a bad value, its problem's code, and a good value. */
  refusals: [attribute: string, bad: string, code: string, good: string][];
  /** Gives it these names as rich data, in a property. */
  giveNames: InPage;
  /** Selectors that then show each name, and a step that may be needed to get there. */
  namesIn: string[];
  showNames?: Step;
  /** It keeps its work under `storage-key`; `always` if it does so without one too. */
  stores?: 'asked' | 'always';
  /**
   * Firefox is slow to drive. There every element meets `screens` and `hosts`, and the other groups of
   * checks are dealt out among the elements, unless `FLIPERAMA_TEST_ALL` is set. These are its own.
   */
  inFirefox?: (keyof typeof checks)[];
  /** For a game in real time: takes the keys, and reads the direction that was last asked for. */
  realTime?: { frameRate: number; steer: Step; heading: InPage; spectate: Step };
}

const checks = {
  loading: checkLoading,
  light: checkLight,
  settings: checkSettings,
  lifecycle: checkLifecycle,
  input: checkInput,
  screens: checkScreens,
  hosts: checkHosts,
  realTime: checkRealTime,
};

/** Holds an element to the whole contract in Chrome, and to its share of it in Firefox. */
export function describeContract(driver: Driver) {
  const all = Object.keys(checks).filter((name) => name !== 'realTime' || driver.realTime);
  const share = ['screens', 'hosts', ...(driver.inFirefox ?? [])];
  const plans = {
    Chrome: [checkModule, ...all.map((name) => checks[name])],
    Firefox: (process.env.FLIPERAMA_TEST_ALL ? all : share).map((name) => checks[name]),
  };
  for (const [engine, plan] of Object.entries(plans)) {
    describeInBrowser(
      `<fliperama-${driver.name}> in someone else’s page, in ${engine}`,
      (browser) => plan.forEach((check) => check(driver, stageFor(driver, browser))),
      spiedTab,
      engine,
    );
  }
}
