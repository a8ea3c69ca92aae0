/** Kills a busy server at random moments, and holds each restart to all that the clients were told. */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { UNLIMITED, newFolder, startServer } from './server.mjs';

/** @typedef {import('./server.mjs').Json} Json */
/** @typedef {import('./server.mjs').Server} Server */
/** @typedef {import('@fliperama/common').Random} Random */
/**
 * What the clients of a table know: the steps pushed to them, the actions acknowledged, the last
 * state that they saw, and the last move that they sent.
 * @typedef {import('./server.mjs').Seated & { steps: Json[], acknowledged: Json[], seen?: Json, sent?: Json }} Ledger
 */

/**
 * Throws if a move is lost, changed or played twice. Counts the moves that were acknowledged, and
 * those that were on disk when a kill cut off their answer.
 * @param {{ kills: number, tables: number, random: Random }} options
 */
export async function killUnderLoad({ kills, tables, random }) {
  const data = newFolder();
  const totals = { acknowledged: 0, cutOff: 0, tables: 0 };
  /** @type {Ledger[]} */
  const ledgers = [];
  for (let round = 0; ; round++) {
    const server = await startServer(UNLIMITED, { data });
    const inPlay = () => ledgers.filter(({ seen }) => seen?.stage !== 'over');
    // A game is checked after each kill until it is over, and every game again at the end.
    for (const ledger of round === kills ? ledgers : inPlay()) await verify(server, ledger, totals);
    if (round === kills) return { ...totals, tables: ledgers.length };
    while (inPlay().length < tables) {
      const rules = random.pick(['classic', 'board']);
      const seated = await server.seat(['Ana', 'Bia', 'Caio'], { rules, air: 60 });
      ledgers.push({ ...seated, steps: [], acknowledged: [] });
    }
    const games = inPlay().map((ledger) => playOn(server, ledger, random, totals));
    const load = Promise.allSettled(games);
    const before = totals.acknowledged;
    for (let wait = 0; wait < 1000 && totals.acknowledged === before; wait++) await sleep(10);
    await sleep(random.int(0, 300));
    await server.kill();
    for (const game of await load) {
      if (game.status === 'rejected' && game.reason.code === 'ERR_ASSERTION') throw game.reason;
    }
  }
}

/**
 * Plays until the game or the server ends, and sends every move twice.
 * @param {Server} server @param {Ledger} ledger @param {Random} random
 * @param {{ acknowledged: number }} totals
 */
async function playOn(server, ledger, random, totals) {
  const { socket, next } = await server.connect(`${ledger.path}/live`);
  socket.on('message', (data) => {
    for (const step of JSON.parse(String(data)).steps) ledger.steps[step.move] = step;
  });
  ledger.seen = await next();
  while (ledger.seen.stage === 'playing') {
    const { move, view, legal } = ledger.seen;
    const body = { move, action: random.pick(legal) };
    ledger.sent = { body, token: ledger.tokens[view.seat] };
    const send = async () => {
      const answer = await server.call(`POST ${ledger.path}/moves`, ledger.sent);
      if (answer.status !== 200) return answer.status;
      ledger.acknowledged[move] = body.action;
      ledger.seen = answer.body;
      totals.acknowledged++;
      return 200;
    };
    assert.deepEqual((await Promise.all([send(), send()])).sort(), [200, 409]);
  }
}

/** @param {Server} server @param {Ledger} ledger @param {{ cutOff: number }} totals */
async function verify(server, ledger, totals) {
  const { path, seen, sent } = ledger;
  const { socket, next } = await server.connect(`${path}/live`);
  const now = await next();
  socket.close();
  /** @type {(actual: unknown, expected: unknown) => void} */
  const same = (actual, expected) => assert.equal(JSON.stringify(actual), JSON.stringify(expected));
  same(now.steps.length, now.move + 1);
  ledger.steps.forEach((step, move) => same(now.steps[move], step));
  ledger.acknowledged.forEach((action, move) => same(now.steps[move + 1]?.action, action));
  if (seen && now.move === seen.move) {
    same(now.view, seen.view);
  } else if (seen) {
    same([now.move, now.steps.at(-1).action], [seen.move + 1, sent.body.action]);
    same((await server.call(`POST ${path}/moves`, sent)).body.error.code, 'stale-move');
    totals.cutOff++;
  }
  ledger.seen = now;
}
