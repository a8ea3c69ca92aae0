/** Drives the built files in a real Chrome or Firefox. Tests that use it are named `*.browser.test.ts`. */
import { readFileSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { findChrome, findFirefox, howToGetChrome, howToGetFirefox } from './chrome.mjs';
import { adaptPage, launchFirefox } from './firefox.ts';

/** The checkout's folder, which the test server serves. */
export const root = join(__dirname, '../../..');

const types = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** The folder, from the checkout's, of the package that makes `<fliperama-NAME>`. */
export function packageOf(name) {
  return readdirSync(join(root, 'packages'))
    .filter((folder) => folder.endsWith('-element'))
    .map((folder) => `packages/${folder}`)
    .find((folder) => {
      const manifest = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
      return manifest.fliperama?.elements[name];
    });
}

/** The tag that loads a game's classic script from the test server. */
export const bundle = (name) =>
  `<script src="/${packageOf(name)}/dist/bundles/${name}.js"></script>`;

/** Serves `routes` (path to `{ body, headers }`), and else the checkout's files, on the loopback. */
async function serve(routes) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const route = routes.get(path);
    const body = route?.body ?? (await readFile(join(root, path)).catch(() => undefined));
    response.writeHead(body === undefined ? 404 : 200, {
      'content-type': types[extname(path)] ?? 'text/plain',
      ...(path.includes('/esm/') && { 'access-control-allow-origin': '*' }),
      ...route?.headers,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return server;
}

const originOf = (server) => `http://127.0.0.1:${server.address().port}`;

/** Gives a page of Chrome's `touchscreen.drag(points)`, which moves a finger through them and lifts it. */
function addFinger(page) {
  page.touchscreen.drag = async ([first, ...rest]) => {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', first);
    for (const point of rest) await touch('touchMove', point);
    // A finger that rests before it lifts sets off no glide.
    await page.waitForTimeout(60);
    await touch('touchEnd');
    await session.detach();
  };
}

/** Firefox reports what a content security policy blocks as it does an uncaught error. */
const POLICY_NOTICE = /^(Content-Security-Policy: )?The page’s settings blocked/;

const engines = {
  Chrome: {
    find: findChrome,
    howToGet: howToGetChrome,
    launch: (executablePath) =>
      chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] }),
    adapt: addFinger,
  },
  Firefox: {
    find: findFirefox,
    howToGet: howToGetFirefox,
    launch: launchFirefox,
    adapt: adaptPage,
  },
};

/**
 * Like `describe`, for tests that need a browser; without one they are skipped, or fail in CI.
 * An uncaught error in any page fails the test. `define` gets:
 * - `open(body, { lang, files, headers, ...contextOptions })`: a page around that HTML;
 * - `visit(pathOrUrl, contextOptions)`: a page at that address;
 * - `origin()`: the test server's, and `otherOrigin()`: that of a second one with the same files.
 *
 * Among the context's options, `prepare(page)` runs before the page loads. Given `onePage`, which is
 * such options, all tests share a tab, at half the cost; each may then vary only `prepare`, `viewport`
 * and `reducedMotion`. `engine`, which `define` gets too, is `Chrome` or `Firefox`.
 */
export function describeInBrowser(name, define, onePage, engine = 'Chrome') {
  const { find, howToGet, launch, adapt } = engines[engine];
  const executablePath = find();
  if (!executablePath && process.env.CI) throw new Error(howToGet);

  (executablePath ? describe : describe.skip)(name, () => {
    const routes = new Map();
    let browser, server, otherServer, shared;
    let errors = [];
    const origin = () => originOf(server);
    const otherOrigin = async () => originOf((otherServer ??= await serve(routes)));

    async function newPage({ prepare, ...options }) {
      const page = await (await browser.newContext(options)).newPage();
      await adapt(page);
      page.on('pageerror', ({ message }) => POLICY_NOTICE.test(message) || errors.push(message));
      await prepare?.(page);
      return page;
    }

    async function sharedPage({ prepare, viewport, reducedMotion }) {
      shared ??= await newPage(onePage);
      await shared.setViewportSize(viewport ?? onePage.viewport);
      await shared.emulateMedia({
        colorScheme: 'light',
        reducedMotion: reducedMotion ?? onePage.reducedMotion,
      });
      await prepare?.(shared);
      return shared;
    }

    async function visit(address, options = {}) {
      const page = await (onePage ? sharedPage : newPage)(options);
      await page.goto(new URL(address, origin()).href);
      return page;
    }

    function open(body, { lang = 'en', files = {}, headers, ...options } = {}) {
      const path = `/page-${routes.size}.html`;
      const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Test</title>`;
      const html = `<!doctype html><html lang="${lang}"><head>${head}</head><body><main>${body}</main></body></html>`;
      routes.set(path, { body: html, headers });
      for (const [file, content] of Object.entries(files))
        routes.set(`/${file}`, { body: content });
      return visit(path, options);
    }

    beforeAll(async () => {
      server = await serve(routes);
      browser = await launch(executablePath);
    });
    afterEach(async () => {
      if (shared) await shared.evaluate('localStorage.clear()');
      else await Promise.all(browser.contexts().map((context) => context.close()));
      const uncaught = errors;
      errors = [];
      expect(uncaught).toEqual([]);
    });
    afterAll(async () => {
      await browser?.close();
      server?.close();
      otherServer?.close();
    });

    define({ open, visit, origin, otherOrigin, engine });
  });
}

/** What axe finds wrong inside `selector`, one line for each rule and element. `runOnly` picks rules. */
export async function axeViolations(page, selector = 'body', runOnly) {
  if (!(await page.evaluate(`'axe' in window`))) {
    await page.evaluate(await readFile(require.resolve('axe-core/axe.min.js'), 'utf8'));
  }
  const options = { runOnly, resultTypes: ['violations'] };
  const violations = await page.evaluate(
    `axe.run(${JSON.stringify(selector)}, ${JSON.stringify(options)}).then((it) => it.violations)`,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}
