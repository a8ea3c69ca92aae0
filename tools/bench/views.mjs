/** The views: the command's start, a frame in the browser, and the scripts' weight. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findChrome, howToGetChrome } from '../../packages/testing/src/chrome.mjs';
import { gzippedKilobytes } from '../elements/weigh.mjs';
import { root } from '../workspace.mjs';
import { bin, node, round, seconds } from './measure.mjs';

/** @typedef {{ name: string, pid: number, tid: number, ts: number, dur?: number }} TraceEvent */

const bundles = join(root, 'packages/elements/dist/bundles');
const SCRIPT = [
  'FireAnimationFrame',
  'FunctionCall',
  'RunMicrotasks',
  'TimerFire',
  'EventDispatch',
];

async function help() {
  const bare = await seconds(() => node('-e', '0'), { runs: 31 });
  const ours = await seconds(() => node(bin, '--help'), { runs: 31 });
  const measured = `${round(ours / bare)}x \`node -e 0\`: ${round(ours * 1000)} against ${round(bare * 1000)} ms`;
  return { work: '`fliperama --help`', measured, target: 'at most 2.5x', met: ours / bare <= 2.5 };
}

/**
 * The milliseconds of script on the page's thread from each animation frame to the next, worker
 * replies and Lit's updates included.
 * @param {TraceEvent[]} trace
 */
function scriptPerFrame(trace) {
  const page = trace.find(({ name }) => name === 'FireAnimationFrame');
  const events = trace
    .filter(({ name, pid, tid }) => pid === page?.pid && tid === page.tid && SCRIPT.includes(name))
    .sort((a, b) => a.ts - b.ts);
  const frames = [0];
  let countedTo = 0;
  for (const { name, ts, dur = 0 } of events) {
    if (name === 'FireAnimationFrame') frames.push(0);
    // Events nest, so only the part not yet counted is added.
    frames[frames.length - 1] += Math.max(0, ts + dur - Math.max(ts, countedTo)) / 1000;
    countedTo = Math.max(countedTo, ts + dur);
  }
  return frames.slice(1).sort((a, b) => a - b);
}

/** @param {string} name @param {string} start A statement that sets `game` going. */
async function frame(name, start) {
  const executablePath = findChrome();
  if (!executablePath) throw new Error(howToGetChrome);
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.setContent(
      `<fliperama-${name} id="game" seed="1" show-automata></fliperama-${name}>`,
    );
    await page.addScriptTag({ path: join(bundles, `${name}.js`) });
    await page.evaluate(start);
    await page.waitForTimeout(3000);
    await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
    await page.waitForTimeout(20_000);
    const times = scriptPerFrame(JSON.parse(String(await browser.stopTracing())).traceEvents);
    const [median, slow] = [0.5, 0.99].map((share) => times[Math.floor(times.length * share)]);
    const measured = `${round(slow)} ms at the 99th percentile, median ${round(median)} ms, in ${times.length} frames`;
    return {
      work: `Script in a frame of \`${name}.js\`, with the live diagram`,
      measured,
      target: 'under 4 ms',
      met: slow < 4,
    };
  } finally {
    await browser.close();
  }
}

/** The views' rows of the report. */
export async function* rows() {
  yield await help();
  yield await frame('pacman', 'game.demo()');
  yield await frame('ghost-lab', 'game.play()');
  for (const file of readdirSync(bundles).filter((each) => /^[\w-]+\.js$/.test(each))) {
    const kilobytes = gzippedKilobytes(join(bundles, file));
    yield { work: `\`${file}\`, gzipped`, measured: `${round(kilobytes)} kB` };
  }
}
