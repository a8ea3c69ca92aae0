/** The HTTP server: the site's files, and the tables behind their guards. */
import cors from '@fastify/cors';
import serveFiles from '@fastify/static';
import websocket from '@fastify/websocket';
import { FliperamaError } from '@fliperama/common';
import { onlineProblem } from '@fliperama/dive-core/internal/online';
import fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import type { Settings } from '../settings.ts';
import type { Tables } from '../tables/tables.ts';
import { parseJson } from './input.ts';
import { Limits } from './limits.ts';
import { refuser } from './refusals.ts';
import { addRoutes, type TableRequest } from './routes.ts';
import { Connection } from './socket.ts';

/** A client has this long to send a whole request. */
const REQUEST_MS = 15_000;

/** The server, ready to listen. `report` hears of errors that no player caused. */
export async function createApp(
  tables: Tables,
  settings: Settings,
  report: (error: unknown) => void,
): Promise<FastifyInstance> {
  const { maxBody, allowOrigins, trustProxy, site, pingMs } = settings;
  const limits = new Limits(settings);
  const refuse = refuser(maxBody, report);
  const sendRefusal = (error: unknown, _: FastifyRequest, reply: FastifyReply): void => {
    const { status, body } = refuse(error);
    if (status === 401) reply.header('www-authenticate', 'Bearer');
    void reply.code(status).send(body);
  };
  const app = fastify({
    bodyLimit: maxBody,
    requestTimeout: REQUEST_MS,
    trustProxy,
    frameworkErrors: sendRefusal,
  });
  app.setErrorHandler(sendRefusal);
  app.setNotFoundHandler(() => {
    throw new FliperamaError(onlineProblem('no-such-route'));
  });
  // Every body is JSON, whatever its type says: `curl -d` calls it a form.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, async (_: unknown, text: string) =>
    text === '' ? undefined : parseJson(text),
  );

  await app.register(websocket, {
    options: { maxPayload: maxBody, clientTracking: false },
    errorHandler: ignore,
  });
  if (allowOrigins.length > 0) {
    const methods = ['GET', 'POST', 'DELETE'];
    await app.register(cors, { origin: [...allowOrigins], methods, maxAge: 7200 });
  }
  if (site !== undefined) {
    await app.register(async (files) => {
      // A table's link is all that it takes to sit down, so no other site is told it.
      files.addHook('onRequest', (_, reply, done) => {
        reply.header('referrer-policy', 'same-origin').header('x-content-type-options', 'nosniff');
        done();
      });
      await files.register(serveFiles, { root: site });
    });
  }
  await app.register(async (api) => {
    api.addHook('onRequest', (request, reply, done) => {
      reply.header('cache-control', 'no-store').header('x-content-type-options', 'nosniff');
      checkOrigin(request, allowOrigins);
      limits.request(request.ip);
      done();
    });
    addRoutes(api, tables, limits);
    const services = { tables, limits, refuse, pingMs };
    api.get('/api/tables/:table/live', { websocket: true }, (socket, request) => {
      new Connection(socket, services).open(request as TableRequest);
    });
  });
  return app;
}

/** Refuses a page of another site, unless it is listed. A terminal sends no origin. */
function checkOrigin({ headers, host }: FastifyRequest, listed: readonly string[]): void {
  const { origin } = headers;
  if (origin === undefined || listed.includes(origin)) return;
  if (origin === `http://${host}` || origin === `https://${host}`) return;
  throw new FliperamaError(onlineProblem('origin-not-allowed', origin));
}

/** On a broken or oversized frame, `ws` closes the socket itself, with the code that says why. */
function ignore(): void {}
