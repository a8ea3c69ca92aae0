/** An ordinary mover's thread, which also tells its memory when asked. */
import { createMoverTask } from '@fliperama/pacman-dfa';
import { serveOnNode } from '@fliperama/workers/node';
import { BroadcastChannel, threadId } from 'node:worker_threads';
import { CHANNEL, heldBytes } from './memory.mjs';

const channel = new BroadcastChannel(CHANNEL);
channel.onmessage = (/** @type {unknown} */ message) => {
  if (Object(message).data === 'measure') channel.postMessage({ threadId, bytes: heldBytes() });
};
serveOnNode(createMoverTask);
