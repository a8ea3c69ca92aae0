/** The requests of the protocol. Each checks its input, and leaves the decision to the rules of a table. */
import {
  PROTOCOL,
  leaveSeat,
  openTable,
  playMove,
  rematch,
  seatBot,
  seatOf,
  seatPerson,
  setAway,
  setOptions,
  startGame,
  type Requests,
  type Table,
  type TableChange,
} from '@fliperama/dive-core/internal/online';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { keyOf, newSecret, secureSeed } from '../secrets.ts';
import type { LiveTable } from '../tables/live-table.ts';
import type { Tables } from '../tables/tables.ts';
import { addressesOf } from './addresses.ts';
import { check, keyIn, shapes } from './input.ts';
import type { Limits } from './limits.ts';

/** A request to one table. */
export type TableRequest = FastifyRequest<{ Params: { table: string } }>;

type Answer<Route extends keyof Requests> = Requests[Route]['answer'];
type SeatRoute = `${'POST' | 'DELETE'} /api/tables/:table/${string}` & keyof Requests;

const JSON_TYPE = 'application/json; charset=utf-8';

/** Adds every route but the socket's. */
export function addRoutes(app: FastifyInstance, tables: Tables, limits: Limits): void {
  /** Adds a route, whose answer the compiler holds to the protocol. */
  function route<Route extends keyof Requests>(
    name: Route,
    handler: (request: TableRequest, reply: FastifyReply) => Promise<Answer<Route>> | Answer<Route>,
  ): void {
    const [method, url] = name.split(' ') as [string, string];
    app.route<{ Params: { table: string } }>({ method, url, handler });
  }

  /** Adds a route by which a seat changes its table. The token is checked before anything else. */
  function seatRoute(
    name: SeatRoute,
    decide: (
      table: Table,
      key: string,
      request: TableRequest,
      live: LiveTable,
    ) => TableChange | Table,
  ): void {
    const [method, url] = name.split(' ') as [string, string];
    const handler = async (request: TableRequest, reply: FastifyReply): Promise<string> => {
      const live = tables.find(request.params.table);
      const key = keyIn(request) ?? '';
      seatOf(live.table, key);
      await live.change((table) => decide(table, key, request, live));
      reply.type(JSON_TYPE);
      return live.json();
    };
    app.route<{ Params: { table: string } }>({ method, url, handler });
  }

  route('GET /api/health', ({ ip, hostname }) => {
    const isHere =
      /^(127\.|::1$|::ffff:127\.)/.test(ip) && /^(localhost|127\.|\[::1])/.test(hostname);
    const shareUrl = isHere ? addressesOf(app.server).network[0] : undefined;
    return { server: 'fliperama-dive', protocol: PROTOCOL, shareUrl } as const;
  });

  route('POST /api/tables', async ({ body, ip }, reply) => {
    const { name, ...options } = check(shapes.table, body);
    const token = newSecret();
    const opened = openTable(name, keyOf(token), options);
    limits.table(ip);
    const table = await tables.add(opened);
    reply.code(201);
    return { table, seat: opened.host, token };
  });

  route('GET /api/tables/:table', (request) => {
    const live = tables.find(request.params.table);
    const key = keyIn(request);
    return { ...live.state(), you: key === undefined ? undefined : seatOf(live.table, key) };
  });

  route('POST /api/tables/:table/seats', async (request, reply) => {
    const live = tables.find(request.params.table);
    const { body } = request;
    const token = 'bot' in Object(body) ? undefined : newSecret();
    const { seats } = await live.change((table) =>
      token === undefined
        ? seatBot(table, keyIn(request) ?? '', check(shapes.bot, body).bot)
        : seatPerson(table, check(shapes.person, body).name, keyOf(token)),
    );
    reply.code(201);
    return { seat: seats.length - 1, token };
  });

  route('GET /api/tables/:table/save', ({ params, query }, reply) => {
    const save = tables.saveOf(tables.find(params.table), check(shapes.position, query).game);
    reply.type(JSON_TYPE).header('content-disposition', 'attachment; filename="dive.json"');
    return save;
  });

  seatRoute('DELETE /api/tables/:table/seats/:seat', (table, key, { params }, live) =>
    leaveSeat(table, key, check(shapes.seat, params).seat, live.isConnected),
  );
  seatRoute('POST /api/tables/:table/options', (table, key, { body }) =>
    setOptions(table, key, check(shapes.options, body)),
  );
  seatRoute('POST /api/tables/:table/moves', (table, key, { body }) =>
    playMove(table, key, check(shapes.move, body), secureSeed()),
  );
  seatRoute('POST /api/tables/:table/start', (table, key, { body }) => {
    check(shapes.nothing, body);
    return startGame(table, key, secureSeed());
  });
  seatRoute('POST /api/tables/:table/return', (table, key, { body }) => {
    check(shapes.nothing, body);
    return setAway(table, seatOf(table, key), null);
  });
  seatRoute('POST /api/tables/:table/rematch', (table, key, { body }) => {
    check(shapes.nothing, body);
    return rematch(table, key);
  });
}
