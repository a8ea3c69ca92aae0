/**
 * The server under load from this process, on 127.0.0.1: what it holds, how soon a move arrives, and
 * what a move costs beside boardgame.io's server. FLIPERAMA_LOAD scales the number of tables.
 */
import { Random } from '@fliperama/common';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UNLIMITED, cleanUp, program, startServer } from '../../apps/server/src/testing/server.mjs';
import { fasterThan, round } from './measure.mjs';
import { peerTable } from './peers/boardgame-table.mjs';

/** @typedef {import('../../apps/server/src/testing/server.mjs').Server} Server */
/** @typedef {import('./peers/boardgame-dive.mjs').Action} Action */
/**
 * Three seats, each with a socket. `play` resolves once the move has reached all of them.
 * @typedef {{ legal(): Action[], play(action: Action): Promise<void> }} Table
 */

const SCALE = Math.min(3, Number(process.env.FLIPERAMA_LOAD ?? 1));
const TABLES = Math.ceil(2000 * SCALE);
const PACE_MS = 2000;
const ROUNDS = 10;
/** Flat out: the games that warm a server up, those that are measured, and how many run at once. */
const [WARM_UP, GAMES, AT_ONCE] = [100, 400, 200].map((it) => Math.ceil(it * Math.min(1, SCALE)));
const PATIENCE_MS = 300_000;
const random = new Random(1);

/** @param {string} script */
function start(script) {
  const usage = new URL('usage.mjs', import.meta.url).href;
  const env = { ...process.env, NODE_ENV: 'production' };
  const command = [process.execPath, '--import', usage, script];
  return startServer([...UNLIMITED, '--max-sockets=20000'], { command, env });
}

/** @param {Server} server */
async function usageOf({ child }) {
  child.send('usage');
  const [{ userCPUTime, systemCPUTime, maxRSS }] = await once(child, 'message');
  return { cpu: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6 };
}

/**
 * Runs `count` jobs, `width` at a time.
 * @template Result
 * @param {number} count @param {number} width @param {(index: number) => Promise<Result>} job
 */
async function inParallel(count, width, job) {
  /** @type {Result[]} */
  const results = [];
  let next = 0;
  const lane = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await job(index);
  };
  await Promise.all(Array.from({ length: width }, lane));
  return results;
}

/**
 * @param {Server} server
 * @param {'frame' | 'request'} by How moves are sent. The page and the terminal send frames.
 * @returns {Promise<Table>}
 */
async function ourTable(server, by, air = 25) {
  const seated = await server.seat(['Ana', 'Bia', 'Caio'], { air });
  const seats = await Promise.all([0, 1, 2].map((seat) => server.sit(seated, seat)));
  let state = seats[0].frames[0];
  let heard = () => {};
  for (const [seat, { socket }] of seats.entries()) {
    socket.removeAllListeners('message').on('message', (/** @type {Buffer} */ data) => {
      // All three get the same frame, so one reads it. Those without a step only tell who is there.
      if (data.includes('"steps":[]', -12)) return;
      if (seat === 0) state = JSON.parse(data.toString());
      heard();
    });
  }
  return {
    legal: () => state.legal,
    async play(action) {
      const { move, view } = state;
      let waiting = seats.length;
      const arrived = new Promise((resolve) => (heard = () => --waiting === 0 && resolve(null)));
      const sent = { body: { move, action }, token: seated.tokens[view.seat] };
      if (by === 'frame') seats[view.seat].send({ type: 'move', move, action });
      else assert.equal((await server.call(`POST ${seated.path}/moves`, sent)).status, 200);
      await arrived;
      assert.equal(state.move, move + 1);
    },
  };
}

async function* atAPace() {
  const server = await start(program);
  const tables = await inParallel(TABLES, 50, () => ourTable(server, 'frame', 60));
  await sleep(1000);
  const before = await usageOf(server);
  const began = performance.now();
  /** @type {number[]} */
  const delays = [];
  await inParallel(TABLES, TABLES, async (index) => {
    const offset = random.int(0, PACE_MS - 1);
    for (let move = 0; move < ROUNDS; move++) {
      await sleep(Math.max(0, began + offset + move * PACE_MS - performance.now()));
      const sent = performance.now();
      // Nobody turns back, so no game ends before the last round.
      const onward = tables[index].legal().filter(({ type }) => type !== 'back');
      await tables[index].play(random.pick(onward));
      delays.push(performance.now() - sent);
    }
  });
  const { cpu, megabytes } = await usageOf(server);
  const busy = (cpu - before.cpu) / ((performance.now() - began) / 1000);
  await cleanUp();
  delays.sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.99].map((share) => delays[Math.floor(share * delays.length)]);
  yield {
    work: `The server with ${round(TABLES)} tables and ${round(3 * TABLES)} sockets`,
    measured: `${round(megabytes)} MB at most`,
    target: 'under 400 MB',
    met: megabytes < 400,
  };
  yield {
    work: 'A move at each every 2 s, until all seats have it',
    measured: `${round(slow)} ms at the 99th percentile, median ${round(median)} ms; ${round(100 * busy)}% of a core`,
    target: '50 ms',
    met: slow < 50,
  };
}

/**
 * Moves for each second of the server's CPU, over whole games at tables that are already seated.
 * @param {string} script @param {(server: Server) => Promise<Table>} open
 */
async function flatOut(script, open) {
  const server = await start(script);
  const tables = await inParallel(WARM_UP + GAMES, 50, () => open(server));
  let moves = 0;
  /** @param {Table} table */
  const finish = async (table) => {
    for (; table.legal().length > 0; moves++) await table.play(random.pick(table.legal()));
  };
  await inParallel(WARM_UP, AT_ONCE, (index) => finish(tables[index]));
  moves = 0;
  const before = await usageOf(server);
  await inParallel(GAMES, AT_ONCE, (index) => finish(tables[WARM_UP + index]));
  const { cpu } = await usageOf(server);
  await cleanUp();
  return moves / (cpu - before.cpu);
}

/** The server's rows of the report. */
export async function* rows() {
  setTimeout(
    () => void cleanUp().then(() => assert.fail('The load did not end.')),
    PATIENCE_MS,
  ).unref();
  try {
    yield* atAPace();
    const theirs = await flatOut(
      join(import.meta.dirname, 'peers/boardgame-server.mjs'),
      peerTable,
    );
    for (const by of /** @type {const} */ (['frame', 'request'])) {
      const ours = await flatOut(program, (server) => ourTable(server, by));
      const rates = {
        ours,
        theirs,
        unit: 'moves per CPU second',
        peer: "boardgame.io's",
        target: 2,
      };
      yield fasterThan(`The server flat out, each move a ${by}`, rates);
    }
  } finally {
    await cleanUp();
  }
}
