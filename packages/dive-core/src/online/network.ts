/** What a client needs of its platform, and how it makes a request. */
import { FliperamaError, defineProblems } from '@fliperama/common';
import type { Refusal } from './protocol.ts';
import { clientProblems } from './words/index.ts';

/** A socket, as a client uses it. */
export interface Socket {
  send(text: string): void;
  close(): void;
}

/** A page and a terminal each hand in their own, and tests a scripted one. */
export interface Network {
  /** It should give up after some seconds. */
  fetch(
    url: string,
    request: { method: string; headers: Record<string, string>; body?: string },
  ): Promise<{ readonly ok: boolean; json(): Promise<unknown> }>;
  /** Opens a WebSocket. `closed` is also called if it never opens. */
  connect(url: string, on: { message(text: string): void; closed(): void }): Socket;
  /** Runs `work` after a delay in milliseconds, unless the returned function is called first. */
  after(delay: number, work: () => void): () => void;
  /** The time in milliseconds. */
  now(): number;
  /** From 0 to 1. It spreads the retries, so that a class does not return all at once. */
  random(): number;
}

/** Makes the problems that a client finds for itself. */
export const clientProblem = defineProblems(clientProblems);

/**
 * Sends a request such as `POST tables` to the site at `server`, which ends in `/`. Throws the
 * server's refusal, or `no-answer`.
 */
export async function request<Answer>(
  network: Network,
  server: string,
  route: string,
  { body, token }: { body?: object; token?: string } = {},
): Promise<Answer> {
  const [method = '', path] = route.split(' ');
  const headers = {
    ...(body && { 'content-type': 'application/json' }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
  let answer: unknown;
  try {
    const sent = { method, headers, body: body && JSON.stringify(body) };
    const response = await network.fetch(`${server}api/${path}`, sent);
    answer = await response.json();
    if (response.ok) return answer as Answer;
  } catch {
    // No connection, and a proxy's error page, mean the same to a player.
  }
  const problems = (answer as Partial<Refusal> | undefined)?.error?.problems;
  throw new FliperamaError(problems?.length ? problems : clientProblem('no-answer', server));
}
