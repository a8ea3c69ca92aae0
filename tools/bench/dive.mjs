/** The dive: its engine, its solver, its expert and its tournaments. */
import { Random } from '@fliperama/common';
import { legalActions, play, startDive } from '@fliperama/dive-core';
import { botMove } from '@fliperama/dive-core/bots';
import assert from 'node:assert/strict';
import { bin, fasterThan, node, onOneAndTwo, round, seconds, withinTime } from './measure.mjs';
import { playOnClient } from './peers/boardgame-dive.mjs';
import { plainSearch } from './peers/plain-search.mjs';

/** @typedef {import('@fliperama/dive-core').DiveAction} DiveAction */

const players = ['Ana', 'Bia'];

/** @param {number} games */
function ourMoves(games) {
  const random = new Random(1);
  let moves = 0;
  for (let seed = 0; seed < games; seed++) {
    let { state } = startDive({ players, seed });
    for (; state.phase.type !== 'over'; moves++)
      ({ state } = play(state, random.pick(legalActions(state))));
  }
  return moves;
}

/** @param {number} games */
function peerGames(games) {
  const random = new Random(1);
  return Array.from({ length: games }, (_, seed) =>
    playOnClient(seed + 1, (all) => random.pick(all)),
  );
}

async function engine() {
  const games = peerGames(200);
  // The comparison is fair only if the rules are the same: the peer's games must replay on ours.
  for (const { script, actions, scores } of games) {
    let { state } = startDive({ players, script });
    for (const action of actions) ({ state } = play(state, /** @type {DiveAction} */ (action)));
    assert.deepEqual(
      [state.phase.type, ...state.divers.map(({ score }) => score)],
      ['over', ...scores],
    );
  }
  const theirs =
    games.flatMap(({ actions }) => actions).length / (await seconds(() => peerGames(200)));
  const ours = ourMoves(20_000) / (await seconds(() => ourMoves(20_000)));
  const rates = { ours, theirs, unit: 'moves/s', peer: 'boardgame.io', target: 100 };
  return fasterThan('Random two-player dives, validating API', rates);
}

async function* solver() {
  const report = 'process.on("exit",()=>console.log("@"+process.resourceUsage().maxRSS))';
  let output = '';
  const solve = () =>
    (output = node('--import', `data:text/javascript,${report}`, bin, 'dive', 'solve', '--json'));
  const cold = await seconds(solve, { warm: false });
  const [json = '', kilobytes] = output.split('@');
  const megabytes = Number(kilobytes) / 1000;
  yield withinTime('`dive solve`, 25 air, from a cold start', cold, 1.5);
  yield {
    work: 'Its peak memory',
    measured: `${round(megabytes)} MB`,
    target: 'under 200 MB',
    met: megabytes < 200,
  };

  const search = () => assert.ok(Math.abs(plainSearch(25) - JSON.parse(json).expectedScore) < 1e-9);
  const plain = await seconds(search, { runs: 1, warm: false });
  const measured = `${round(plain / cold)}x: the search takes ${round(plain)} s`;
  yield {
    work: 'The same against a plain memoised search',
    measured,
    target: '10x',
    met: plain / cold >= 10,
  };
}

/** @param {'classic' | 'board'} rules */
function expert(rules) {
  const times = [];
  for (let seed = 1; seed <= 5; seed++) {
    let { state } = startDive({ players: ['bot:expert', 'bot:expert'], rules, seed });
    while (state.phase.type !== 'over') {
      const start = performance.now();
      const action = botMove(state);
      times.push(performance.now() - start);
      ({ state } = play(state, action));
    }
  }
  const mean = times.reduce((a, b) => a + b) / times.length;
  const measured = `${round(mean)} ms on average, ${round(Math.max(...times))} ms at most`;
  return {
    work: `An expert's decision, ${rules} rules`,
    measured,
    target: 'under 80 ms',
    met: Math.max(...times) < 80,
  };
}

/** The dive's rows of the report. */
export async function* rows() {
  yield await engine();
  yield* solver();
  yield expert('classic');
  yield expert('board');
  const games = 300_000;
  const tournament = `dive simulate --players bot:careful,bot:greedy --seed 1 --games ${games}`;
  const { one, two } = await onOneAndTwo(...tournament.split(' '));
  const rates = {
    ours: games / two,
    theirs: games / one,
    unit: 'games/s',
    peer: 'one',
    target: 1.6,
  };
  yield fasterThan('`dive simulate` on two workers', rates);
}
