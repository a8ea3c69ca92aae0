/** The classic dive as a boardgame.io game. Like ours, it stops only where there is a choice. */
import { createRequire } from 'node:module';

const loadPeer = createRequire(import.meta.url);
const { Client } = loadPeer('boardgame.io/client');
const { ActivePlayers, INVALID_MOVE } = loadPeer('boardgame.io/core');

/**
 * @typedef {{ depth: number, cargo: number[], returning: boolean, aboard: boolean }} Diver
 * @typedef {{ air: number, seat: number, phase: string, find: number, divers: Diver[] }} Sea
 * @typedef {{ type: string, index?: number }} Action
 * @typedef {{ die(): number, find(zone: number): number }} Chance
 */

/** The actions open to the diver whose turn it is. @param {Sea} sea @returns {Action[]} */
export function legal({ phase, divers, seat }) {
  const { cargo, returning } = divers[seat];
  /** @param {string} type */
  const each = (type) => cargo.map((_, index) => ({ type, index }));
  if (phase === 'direction') return [{ type: 'down' }, { type: 'back' }];
  if (phase === 'find')
    return [...(cargo.length < 4 ? [{ type: 'keep' }] : each('swap')), { type: 'leave' }];
  if (phase === 'over') return [];
  return [
    { type: 'search' },
    { type: 'pass' },
    ...(returning && cargo.length === 1 ? [] : each('drop')),
  ];
}

/** @param {Sea} sea @param {Chance} chance */
function beginTurn(sea, chance) {
  const { cargo, returning } = sea.divers[sea.seat];
  sea.air -= cargo.length;
  if (cargo.length > 0 && !returning) sea.phase = 'direction';
  else swim(sea, chance);
}

/** @param {Sea} sea @param {Chance} chance */
function swim(sea, chance) {
  const diver = sea.divers[sea.seat];
  const distance = Math.max(0, chance.die() + chance.die() - diver.cargo.length);
  diver.depth = Math.max(0, Math.min(32, diver.depth + (diver.returning ? -distance : distance)));
  diver.aboard = diver.depth === 0;
  if (diver.aboard) endTurn(sea, chance);
  else sea.phase = 'hunt';
}

/** @param {Sea} sea @param {Chance} chance */
function endTurn(sea, chance) {
  sea.phase = 'over';
  if (sea.air <= 0 || sea.divers.every((diver) => diver.aboard)) return;
  do sea.seat = (sea.seat + 1) % sea.divers.length;
  while (sea.divers[sea.seat].aboard);
  beginTurn(sea, chance);
}

/** @param {Sea} sea @param {Action} action @param {Chance} chance */
function act(sea, { type, index }, chance) {
  if (!legal(sea).some((it) => it.type === type && it.index === index)) return INVALID_MOVE;
  const diver = sea.divers[sea.seat];
  if (type === 'search') {
    sea.find = chance.find(Math.ceil(diver.depth / 8) - 1);
    sea.phase = 'find';
  } else if (sea.phase === 'direction') {
    diver.returning = type === 'back';
    swim(sea, chance);
  } else {
    if (index !== undefined) diver.cargo.splice(index, 1);
    if (type === 'keep' || type === 'swap') diver.cargo.push(sea.find);
    endTurn(sea, chance);
  }
}

/**
 * The game. `script` collects what it draws, and on a server it `guardsSeats`.
 * @param {{ script?: { dice: number[], finds: number[] }, guardsSeats?: boolean }} options
 */
export function diveGame({ script, guardsSeats = false }) {
  /** @param {number[] | undefined} list @param {number} value */
  const note = (list, value) => (list?.push(value), value);
  /** @typedef {{ Die(sides: number): number }} Plugin @param {Plugin} random @returns {Chance} */
  const chance = (random) => ({
    die: () => note(script?.dice, random.Die(3)),
    find: (zone) => note(script?.finds, zone * 4 + random.Die(4) - 1),
  });
  return {
    name: 'dive',
    disableUndo: true,
    // The sea says whose turn it is, which spares boardgame.io the cost of its own turns.
    ...(guardsSeats && { turn: { activePlayers: ActivePlayers.ALL } }),
    /** @param {{ ctx: { numPlayers: number }, random: Plugin }} context */
    setup({ ctx, random }) {
      const diver = () => ({ depth: 0, cargo: [], returning: false, aboard: false });
      const divers = Array.from({ length: ctx.numPlayers }, diver);
      const sea = { air: 25, seat: 0, phase: '', find: 0, divers };
      beginTurn(sea, chance(random));
      return sea;
    },
    moves: {
      /** @param {{ G: Sea, random: Plugin, playerID: string }} context @param {Action} action */
      act: ({ G, random, playerID }, action) =>
        guardsSeats && playerID !== `${G.seat}` ? INVALID_MOVE : act(G, action, chance(random)),
    },
  };
}

/**
 * Plays one two-player game on the client, and returns what was drawn, done and scored.
 * @param {number} seed
 * @param {(actions: Action[]) => Action} choose
 */
export function playOnClient(seed, choose) {
  /** @type {{ dice: number[], finds: number[] }} */
  const script = { dice: [], finds: [] };
  const game = { ...diveGame({ script }), seed };
  const client = Client({ game, numPlayers: 2, debug: false });
  const actions = [];
  const sea = () => /** @type {Sea} */ (client.getState()?.G);
  while (sea().phase !== 'over') {
    actions.push(choose(legal(sea())));
    client.moves.act(actions.at(-1));
  }
  const scores = sea().divers.map(({ aboard, cargo }) =>
    aboard ? cargo.reduce((a, b) => a + b) : 0,
  );
  return { script, actions, scores };
}
