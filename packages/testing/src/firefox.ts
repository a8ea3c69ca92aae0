/**
 * The stock Firefox under Playwright, over WebDriver BiDi. Playwright cannot yet tap there, nor emulate
 * media, so this fills both in. That takes its own BiDi session, which is no public part of it: look
 * here first when an upgrade of Playwright breaks the tests in Firefox.
 */
import { firefox } from 'playwright-core';

const insideOf = (it) => it._connection.toImpl(it);

/** Moves one finger through `points` and lifts it. `session` is a page's, and `context` a frame's id. */
function touch(session, points, context = session.sessionId) {
  const [down, ...moves] = points.map(({ x, y }) => ({
    type: 'pointerMove',
    x: Math.round(x),
    y: Math.round(y),
  }));
  const actions = [
    down,
    { type: 'pointerDown', button: 0 },
    ...moves,
    { type: 'pointerUp', button: 0 },
  ];
  return session.send('input.performActions', {
    context,
    actions: [{ type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions }],
  });
}

/** Starts Firefox with a profile of its own. */
export async function launchFirefox(executablePath) {
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath,
    // This lets `emulateMedia` change the profile's preferences.
    args: ['--remote-allow-system-access'],
    firefoxUserPrefs: {
      'dom.w3c_touch_events.enabled': 1,
      'dom.ipc.processPrelaunch.enabled': false,
      'browser.sessionhistory.max_total_viewers': 0,
      'layout.frame_rate': 30,
    },
  });
  const sessions = Object.getPrototypeOf(insideOf(browser)._browserSession);
  const { send } = sessions;
  // Playwright sends this for every context, and Firefox does not know it.
  sessions.send = function (method, ...rest) {
    if (method === 'emulation.setMediaFeaturesOverride') return Promise.resolve({});
    return send.call(this, method, ...rest);
  };
  return browser;
}

/** Gives a page of Firefox's a finger, and an `emulateMedia` that holds for the whole browser. */
export async function adaptPage(page) {
  const { _session: session, rawTouchscreen } = insideOf(page).delegate;
  const { contexts } = await session.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
  const current = {};
  const prefer = async (name, value) => {
    if (current[name] === value) return;
    current[name] = value;
    await session.send('script.evaluate', {
      expression: `Services.prefs.setIntPref('${name}', ${value})`,
      target: { context: contexts[0].context },
      awaitPromise: false,
    });
  };
  const follow = async (query, name, value, matches) => {
    await prefer(name, value);
    // The page hears of a preference a moment later.
    while ((await page.evaluate((query) => matchMedia(query).matches, query)) !== matches);
  };
  page.emulateMedia = async ({ colorScheme, reducedMotion }) => {
    const dark = colorScheme === 'dark';
    const still = reducedMotion === 'reduce';
    if (colorScheme)
      await follow(
        '(prefers-color-scheme: dark)',
        'layout.css.prefers-color-scheme.content-override',
        dark ? 0 : 1,
        dark,
      );
    if (reducedMotion)
      await follow('(prefers-reduced-motion)', 'ui.prefersReducedMotion', still ? 1 : 0, still);
  };
  rawTouchscreen.tap = (_progress, x, y) => touch(session, [{ x, y }]);
  page.touchscreen.drag = (points) => touch(session, points);
}

/** Taps a locator in a frame of another site, which what is sent to the page around does not always reach. */
export async function tapInFrame(target) {
  await target.scrollIntoViewIfNeeded();
  const handle = await target.elementHandle();
  const point = await handle.evaluate((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  // Two taps in one place within 300 ms are one gesture.
  await target.page().waitForTimeout(350);
  const frame = insideOf(await handle.ownerFrame());
  await touch(insideOf(target.page()).delegate._session, [point], frame._id);
}
