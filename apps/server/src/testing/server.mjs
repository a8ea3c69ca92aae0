/** Runs the built server on a free port of 127.0.0.1, and talks to it as any client would. */
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { WebSocket } from 'ws';

/** @typedef {ReturnType<typeof JSON.parse>} Json */
/** @typedef {Awaited<ReturnType<typeof startServer>>} Server */
/** @typedef {{ path: string, tokens: string[] }} Seated */

/** The built program. */
export const program = fileURLToPath(new URL('../../dist/server.js', import.meta.url));

/** Flags that put the limits for one address out of the way. */
export const UNLIMITED = ['requests', 'tables', 'sockets'].map((it) => `--address-${it}=999999999`);

/** @type {(() => unknown)[]} */
const leftovers = [];

/** Ends every server that was started here, and removes every folder. */
export async function cleanUp() {
  for (const undo of leftovers.splice(0).reverse()) await undo();
}

/** A new empty folder. */
export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'fliperama-server-'));
  leftovers.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Starts a server, and waits for its address. If it exits instead, this throws what it printed.
 * @param {string[]} [flags]
 * @param {{ data?: string, command?: string[], lang?: string, env?: NodeJS.ProcessEnv }} [options]
 */
export async function startServer(flags = [], options = {}) {
  const { data = newFolder(), command = [process.execPath, program], lang = 'en' } = options;
  const [file = '', ...args] = [...command, '--port=0', '--bot-pause=0', '--data', data, ...flags];
  const child = spawn(file, args, {
    env: { ...(options.env ?? process.env), LC_ALL: lang },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const closed = once(child, 'close');
  /** @param {NodeJS.Signals} [signal] */
  const kill = (signal = 'SIGKILL') => (child.kill(signal), closed);
  leftovers.push(kill);
  let output = '';
  child.stderr?.on('data', (text) => (output += text));
  /** @type {string} */
  const url = await new Promise((resolve, reject) => {
    child.stdout?.on('data', (text) => {
      const address = /(http:\S+)\/\n/.exec((output += text))?.[1];
      if (address) resolve(address);
    });
    closed.then(([status]) => reject(new Error(`Exit ${status}: ${output}`)), reject);
  });
  return { url, data, child, kill, output: () => output, ...clientOf(url) };
}

/**
 * A client of the server at this address.
 * @param {string} url
 * @param {{ ca?: Buffer, localAddress?: string }} [connection]
 */
export function clientOf(url, connection) {
  const { request } = url.startsWith('https') ? https : http;

  /**
   * Makes a request such as `POST /api/tables`. A body that is not text or bytes is sent as JSON.
   * @param {string} line
   * @param {{ body?: unknown, token?: string, headers?: Record<string, string> }} [options]
   * @returns {Promise<{ status: number, body: Json, headers: Json }>}
   */
  async function call(line, { body, token, headers } = {}) {
    const [method, path] = line.split(' ');
    const authorization = token === undefined ? {} : { authorization: `Bearer ${token}` };
    const sent = request(url, {
      ...connection,
      method,
      path,
      headers: { ...authorization, ...headers },
    });
    const isRaw = typeof body === 'string' || ArrayBuffer.isView(body);
    const [answer] = await once(sent.end(isRaw ? body : JSON.stringify(body)), 'response');
    // A server that dies halfway ends the answer with an error, which the loop below throws.
    sent.on('error', () => undefined);
    let text = '';
    for await (const piece of answer.setEncoding('utf8')) text += piece;
    const isJson = answer.headers['content-type']?.includes('json');
    const { statusCode: status } = answer;
    return { status, body: isJson ? JSON.parse(text) : text, headers: answer.headers };
  }

  /**
   * Opens a socket. `next` gives the first unread frame that passes a test, and skips the others.
   * @param {string} path
   * @param {import('ws').ClientOptions} [options]
   */
  async function connect(path, options) {
    const socket = new WebSocket(url.replace('http', 'ws') + path, { ...connection, ...options });
    /** @type {Json[]} */
    const frames = [];
    const news = new EventEmitter();
    let read = 0;
    socket.on('message', (data) => news.emit('any', frames.push(JSON.parse(String(data)))));
    /** @type {Promise<number>} */
    const closed = new Promise((resolve) => socket.on('close', resolve));
    void closed.then(() => news.emit('any'));
    await once(socket, 'open');
    socket.on('error', () => undefined);
    /** @param {(frame: Json) => unknown} [test] */
    async function next(test = () => true) {
      for (;;) {
        while (read < frames.length) if (test(frames[read++])) return frames[read - 1];
        if (socket.readyState === socket.CLOSED) throw new Error('The socket has closed.');
        await once(news, 'any');
      }
    }
    /** @param {unknown} frame */
    const send = (frame) => socket.send(JSON.stringify(frame));
    return { socket, frames, closed, next, send };
  }

  /**
   * Opens a table with these people, and starts its game unless told not to.
   * @param {string[]} names
   * @param {{ start?: boolean, rules?: string, air?: number, clock?: number }} [options]
   * @returns {Promise<Seated>}
   */
  async function seat([name, ...others], { start = true, ...options } = {}) {
    const { body, status } = await call('POST /api/tables', { body: { name, ...options } });
    if (status !== 201) throw new Error(body.error.code);
    const path = `/api/tables/${body.table}`;
    const tokens = [body.token];
    for (const other of others) {
      const guest = other.startsWith('bot:') ? { bot: other } : { name: other };
      const seated = await call(`POST ${path}/seats`, { body: guest, token: body.token });
      tokens.push(seated.body.token);
    }
    if (start) await call(`POST ${path}/start`, { token: body.token });
    return { path, tokens };
  }

  /**
   * Plays the first legal action, for whoever has the turn.
   * @param {Seated} table
   */
  async function play({ path, tokens }) {
    const { move, view, legal } = (await call(`GET ${path}`)).body;
    const body = { move, action: legal[0] };
    return call(`POST ${path}/moves`, { body, token: tokens[view.seat] });
  }

  /**
   * Opens a socket, and takes a seat with it.
   * @param {Seated} table
   * @param {number} place
   */
  async function sit({ path, tokens }, place) {
    const live = await connect(`${path}/live`);
    live.send({ type: 'sit', token: tokens[place] });
    await live.next(({ type }) => type === 'seat');
    return live;
  }

  return { call, connect, seat, play, sit };
}
