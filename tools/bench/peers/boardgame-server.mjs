/** boardgame.io's server with the classic dive, in memory, on a free port of 127.0.0.1. */
import { createRequire } from 'node:module';
import { diveGame } from './boardgame-dive.mjs';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');

const server = Server({ games: [diveGame({ guardsSeats: true })], origins: [] });
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
console.log(`http://127.0.0.1:${appServer.address().port}/`);
