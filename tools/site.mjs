/** `npm run site`: installs and builds what is missing or stale, then serves the site. */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { install, nx, root } from './workspace.mjs';

const { values } = parseArgs({
  options: { port: { type: 'string', default: '4173' }, host: { type: 'string' } },
});

install();
console.error('Building the site...');
nx(['build', 'site'], { quiet: true });
const { preview } = await import('vite');
const server = await preview({
  root: join(root, 'apps/site'),
  // The build's own level, `warn`, would hide the address.
  logLevel: 'info',
  preview: { port: Number(values.port), host: values.host },
});
server.printUrls();
