#!/usr/bin/env node
/** The server's program: reads the flags, opens the database, listens, and stops cleanly. */
import { FliperamaError, describeProblem, matchLang, problemsOf } from '@fliperama/common';
import { nodeAdapter } from '@fliperama/workers/node';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { addressesOf } from './api/addresses.ts';
import { createApp } from './api/app.ts';
import { problem } from './problems.ts';
import { parseSettings, writeHelp, type Settings } from './settings.ts';
import { backUp } from './storage/database.ts';
import { Store } from './storage/store.ts';
import { BotPool } from './tables/bots.ts';
import { Tables } from './tables/tables.ts';
import { serverWords } from './words/index.ts';

const { env } = process;
const lang = matchLang(env.LC_ALL || env.LC_MESSAGES || env.LANG);
const words = serverWords[lang];

/** Tells the server's owner. No request is ever printed, so neither is a token or a table's id. */
function report(error: unknown): void {
  for (const each of problemsOf(error)) console.error(describeProblem(each, lang));
}

/** The built site: the workspace's in a checkout, or else the copy that is packed with the server. */
function findSite(): string | undefined {
  return ['../../site/dist', '../site']
    .map((path) => fileURLToPath(new URL(path, import.meta.url)))
    .find((folder) => existsSync(`${folder}/dive.html`));
}

async function serve(settings: Settings): Promise<void> {
  const { host, port } = settings;
  const site = settings.site ?? findSite();
  if (site !== undefined && !existsSync(site)) throw new FliperamaError(problem('no-site', site));
  const store = new Store(
    settings.data,
    nodeAdapter(new URL('writer.worker.js', import.meta.url)),
    report,
  );
  const bots = new BotPool(new URL('bots.worker.js', import.meta.url));
  const tables = new Tables({ store, bots, settings, report });
  const app = await createApp(tables, { ...settings, site }, report);
  await app.listen({ host, port, backlog: 4096 }).catch((error: Error) => {
    throw new FliperamaError(problem('cannot-listen', { host, port, reason: error.message }));
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // All that was acknowledged is on disk, and clients reconnect, so there is nothing to wait for.
    process.once(signal, () => {
      store.close();
      process.exit(0);
    });
  }
  const { local, network } = addressesOf(app.server);
  console.log(words.listening(local));
  for (const address of network) console.log(words.onNetwork(address));
  if (host === '127.0.0.1' && !settings.trustProxy) console.log(words.onlyHere);
  if (site === undefined) console.log(words.withoutSite);
}

let settings: Settings | undefined;
try {
  settings = parseSettings(process.argv.slice(2));
  if (settings.help) {
    console.log(writeHelp(lang));
  } else if (settings.backup === undefined) {
    await serve(settings);
  } else {
    backUp(settings.data, settings.backup);
    console.log(words.backedUp(settings.backup));
  }
} catch (error) {
  report(error);
  process.exit(settings ? 1 : 2);
}
