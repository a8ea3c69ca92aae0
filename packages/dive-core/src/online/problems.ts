/** What a server refuses. */
import { defineProblems } from '@fliperama/common';
import { onlineProblems } from '../words/index.ts';

/** Makes the problems of online play. */
export const onlineProblem = defineProblems(onlineProblems);

/** The HTTP status of each. What the rules refuse, such as an illegal move or a repeated name, is 422. */
export const STATUSES: Readonly<Record<keyof typeof onlineProblems.en, number>> = {
  'bad-request': 400,
  'bad-token': 401,
  'not-host': 403,
  'not-your-turn': 403,
  'seat-in-use': 403,
  'origin-not-allowed': 403,
  'no-such-table': 404,
  'no-such-seat': 404,
  'no-such-route': 404,
  'table-full': 409,
  'already-started': 409,
  'not-playing': 409,
  'not-over': 409,
  'stale-move': 409,
  'game-too-long': 409,
  'request-too-large': 413,
  'bad-name': 422,
  'too-many-requests': 429,
  'too-many-tables': 429,
  'too-many-sockets': 429,
  'server-error': 500,
  'server-full': 503,
  'cannot-store': 507,
};
