/** The network of a terminal. Node 20 has `fetch`, but no WebSocket. */
import type { Network } from '@fliperama/dive-core/internal/online';
import WebSocket from 'ws';

const REQUEST_MS = 10_000;

/** What the shared client needs. */
export const network: Network = {
  fetch: (url, request) => fetch(url, { ...request, signal: AbortSignal.timeout(REQUEST_MS) }),
  connect(url, on) {
    const socket = new WebSocket(url);
    socket.on('message', (data) => on.message(String(data)));
    // Every error is followed by `close`.
    socket.on('error', () => undefined).on('close', on.closed);
    return { send: (text) => socket.send(text), close: () => socket.terminate() };
  },
  after(delay, work) {
    const timer = setTimeout(work, delay);
    return () => clearTimeout(timer);
  },
  now: Date.now,
  random: Math.random,
};
