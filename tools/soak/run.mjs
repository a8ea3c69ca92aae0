/**
 * `npm run soak [-- MINUTES]`: an hour of Pac-Man, game after game on the same five Node workers.
 * It fails if any thread, or the whole process, holds more memory at the end than once it was warm.
 */
import { BroadcastChannel } from 'node:worker_threads';
import { nx } from '../workspace.mjs';
import { CHANNEL, heldBytes } from './memory.mjs';

const WORKERS = 5;
const SAMPLES = 12;
/** Until this sample the compiler is still adding code, which counts as memory. */
const WARM = 4;
/** A thread's limit is under two bytes for each frame of the last 40 minutes. RSS wanders by 10 MB on its own. */
const MOST_GROWTH_KB = { thread: 256, process: 32_768 };

const minutes = Number(process.argv[2] ?? 60);
if (!(minutes >= 60)) {
  console.error('Give the minutes of game time, 60 or more.');
  process.exit(2);
}
nx(['run-many', '-t', 'build', '-p', 'pacman-dfa', 'workers'], { quiet: true });
const { Arbiter, FRAME_RATE } = await import('@fliperama/pacman-dfa');
const { nodeAdapter } = await import('@fliperama/workers/node');

const arbiter = new Arbiter(nodeAdapter(new URL('./mover.worker.mjs', import.meta.url)));
const channel = new BroadcastChannel(CHANNEL);
let games = 0;

/** Plays as a view does, with a snapshot of every frame. @param {number} frames */
async function play(frames) {
  for (let frame = 0; frame < frames; frame++) {
    if (games === 0 || arbiter.over) arbiter.newGame({ seed: ++games, autopilot: true });
    await arbiter.step();
    arbiter.snapshot();
  }
}

/** The kilobytes held by the main thread, by each worker and by the process. */
async function sample() {
  /** @type {{ threadId: number, bytes: number }[]} */
  const answers = [];
  await new Promise((done) => {
    channel.onmessage = (message) => answers.push(Object(message).data) === WORKERS && done(null);
    channel.postMessage('measure');
  });
  const workers = answers.sort((one, other) => one.threadId - other.threadId);
  // A new thread starts empty, which would hide the old one's growth.
  if (workers.some(({ threadId }) => threadId > WORKERS)) throw new Error('A worker was replaced.');
  const all = [heldBytes(), ...workers.map(({ bytes }) => bytes), process.memoryUsage.rss()];
  return all.map((bytes) => Math.round(bytes / 1024));
}

/** @param {(string | number)[]} cells */
function printRow(...cells) {
  console.log(cells.map((cell) => String(cell).padStart(9)).join(''));
}

const names = ['main', ...Array.from({ length: WORKERS }, (_, at) => `worker ${at + 1}`), 'RSS'];
console.log('Memory after garbage collection, in kB');
printRow('minute', ...names);
await arbiter.start();
/** @type {number[][]} */
const samples = [];
while (samples.length < SAMPLES) {
  await play((minutes * 60 * FRAME_RATE) / SAMPLES);
  const held = await sample();
  samples.push(held);
  printRow(Math.round((minutes * samples.length) / SAMPLES), ...held);
}
arbiter.close();
channel.close();

const growth = names.map((_, at) => Number(samples.at(-1)?.[at]) - Number(samples[WARM - 1]?.[at]));
printRow('growth', ...growth);
const grown = names.filter(
  (name, at) => Number(growth[at]) > MOST_GROWTH_KB[name === 'RSS' ? 'process' : 'thread'],
);
const verdict = grown.length > 0 ? `Memory grew in: ${grown.join(', ')}.` : 'No growth.';
console.log(`${games} games. Growth counts from minute ${(minutes * WARM) / SAMPLES}. ${verdict}`);
process.exitCode = grown.length > 0 ? 1 : 0;
