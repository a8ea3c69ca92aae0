/** Three seats at boardgame.io's server, which say what its own client says. */
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { legal } from './boardgame-dive.mjs';

const { io } = createRequire(import.meta.url)('socket.io-client');

/**
 * Opens a match, and connects its three players.
 * @param {import('../../../apps/server/src/testing/server.mjs').Server} server
 * @returns {Promise<import('../server.mjs').Table>}
 */
export async function peerTable({ url, call }) {
  /** @param {string} path @param {object} body */
  const post = async (path, body) => {
    const headers = { 'content-type': 'application/json' };
    return (await call(`POST /games/dive/${path}`, { body, headers })).body;
  };
  const { matchID } = await post('create', { numPlayers: 3 });
  /** @type {{ G: import('./boardgame-dive.mjs').Sea, _stateID: number }} */
  let state;
  let heard = () => {};
  /** @type {{ socket: import('node:events').EventEmitter, playerID: string, credentials: string }[]} */
  const seats = [];
  for (const playerID of ['0', '1', '2']) {
    const joined = await post(`${matchID}/join`, { playerID, playerName: playerID });
    const credentials = joined.playerCredentials;
    const socket = io(`${url}/dive`, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    socket.emit('sync', matchID, playerID, credentials, 3);
    [, { state }] = await once(socket, 'sync');
    socket.on('update', (/** @type {string} */ _, /** @type {typeof state} */ next) => {
      state = next;
      heard();
    });
    seats.push({ socket, playerID, credentials });
  }
  return {
    legal: () => legal(state.G),
    play: (action) =>
      new Promise((resolve) => {
        let waiting = seats.length;
        heard = () => --waiting === 0 && resolve();
        const { socket, playerID, credentials } = seats[state.G.seat];
        const payload = { type: 'act', args: [action], playerID, credentials };
        socket.emit('update', { type: 'MAKE_MOVE', payload }, state._stateID, matchID, playerID);
      }),
  };
}
